//! The colours that pair pieces with doors, and the pieces that have none.

use slidegen_levels::board::{Axis, Colour, Door, Layout, Piece};

use super::{Mechanic, marks};
use crate::Span;
use crate::layouts::Draft;

/// Whether such a piece matters is a rule of `pieces`.
pub(crate) static COLOURLESS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.colourless),
    like: |count| Some(Span::new(0, Some(count))),
    is_at: |layout, piece| layout.pieces[piece].colour.is_none(),
    add: |draft| {
        let piece = marks::any_piece(&COLOURLESS, draft, |_, _| true)?;
        draft.layout.pieces[piece].colour = None;
        Some(())
    },
    change: |this, draft, _| {
        let piece = this.any_dealt(draft)?;
        recolour(draft, piece)?;
        (this.add)(draft)
    },
    ..Mechanic::OF_DOORS
};

/// Gives the piece at `index` another colour, if it fits through a door of that.
pub(crate) fn recolour(draft: &mut Draft, index: usize) -> Option<()> {
    let piece = draft.layout.pieces[index].clone();
    draft.layout.pieces[index].colour = Some(other_colour(draft, &piece)?);
    Some(())
}

/// A colour, other than its own, whose door `piece` fits through and that has room for another piece.
/// Of two such colours it takes the rarer, which keeps them even.
fn other_colour(draft: &mut Draft, piece: &Piece) -> Option<Colour> {
    let Draft { floor, layout, dice, colours, .. } = draft;
    let pieces = layout.pieces.len();
    // Fixed doors may be so narrow that most pieces fit through only one.
    let most =
        if floor.bare.doors.is_empty() { most_of_one(pieces, colours.len()) } else { pieces };
    let mut any = || {
        let (before, after) = colours.split_at(dice.below(colours.len()));
        let suits =
            |&it: &&Colour| piece.colour.as_ref() != Some(it) && has_door(layout, piece, it);
        let counted = after.iter().chain(before).filter(suits).map(|it| (count(layout, it), it));
        counted.into_iter().find(|&(count, _)| count < most)
    };
    let (one, other) = (any()?, any()?);
    Some(if other.0 < one.0 { other.1 } else { one.1 }.clone())
}

/// How many pieces have this `colour`.
pub(crate) fn count(layout: &Layout, colour: &Colour) -> usize {
    layout.pieces.iter().filter(|piece| piece.colour.as_ref() == Some(colour)).count()
}

/// The most of so many `pieces` that may share one of so many `colours`. It is a third of them or
/// fewer, unless the colours are too few for that, or the pieces for it to show.
pub(crate) fn most_of_one(pieces: usize, colours: usize) -> usize {
    let even = pieces.div_ceil(colours);
    (pieces / 3).max(3).min(even + even / 2 + 1).max(even + usize::from(colours == 2))
}

/// Whether `piece` would fit through a door of this `colour`, were it alone on the board.
pub(crate) fn has_door(layout: &Layout, piece: &Piece, colour: &Colour) -> bool {
    layout.doors.iter().any(|door| door.colour == *colour && fits(piece, door))
}

/// The same for one `door`, whatever its colour.
pub(super) fn fits(piece: &Piece, door: &Door) -> bool {
    let direction = door.side.direction();
    let (own, breadth, start) = match direction.is_horizontal() {
        true => (piece.corner.y, piece.shape.height(), door.start.y),
        false => (piece.corner.x, piece.shape.width(), door.start.x),
    };
    let lane = if piece.axis == Axis::Both { start } else { own };
    piece.axis.allows(direction) && start <= lane && lane + breadth <= start + door.length
}

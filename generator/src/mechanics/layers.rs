//! Layers: a piece has other colours under its own. Each is a move, so it always matters.

use slidegen_levels::board::{Colour, Layout, Piece};

use super::colours::has_door;
use super::{Mechanic, Needs, marks};
use crate::layouts::Draft;

/// How often a piece of several cells gets a second layer.
const SECOND_PERCENT: usize = 15;

pub(super) static LAYERS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.layers),
    is_at: |layout, piece| !layout.pieces[piece].layers.is_empty(),
    needs: |count| Needs { colours: 2, ..Needs::pieces(count) },
    add,
    remove: |layout, piece| layout.pieces[piece].layers.clear(),
    tidy,
    ..Mechanic::OF_DOORS
};

fn add(draft: &mut Draft) -> Option<()> {
    // A layer shows best on a large piece.
    let index = marks::any_piece(&LAYERS, draft, |_, piece| !piece.is_single())
        .or_else(|| marks::any_piece(&LAYERS, draft, |_, _| true))?;
    let has_room = draft.layout.pieces[index].shape.cells().len() > 2;
    for _ in 0..1 + usize::from(has_room && draft.dice.percent(SECOND_PERCENT)) {
        let (layout, piece) = (&draft.layout, &draft.layout.pieces[index]);
        let is_new =
            |&it: &&Colour| piece.colour.as_ref() != Some(it) && !piece.layers.contains(it);
        let colours = draft.colours.iter().filter(is_new).filter(|it| has_door(layout, piece, it));
        let colour = draft.dice.pick(&Vec::from_iter(colours)).copied().cloned();
        draft.layout.pieces[index].layers.extend(colour);
    }
    (!draft.layout.pieces[index].layers.is_empty()).then_some(())
}

fn tidy(draft: &mut Draft) {
    let is_sound = |layout: &Layout, piece: &Piece| {
        let suits = |it| piece.colour.as_ref() != Some(it) && has_door(layout, piece, it);
        piece.layers.iter().all(suits)
    };
    for index in 0..draft.layout.pieces.len() {
        if !is_sound(&draft.layout, &draft.layout.pieces[index]) {
            draft.layout.pieces[index].layers.clear();
        }
    }
}

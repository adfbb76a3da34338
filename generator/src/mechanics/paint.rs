//! Paint, which only pieces of its colour may cross. A *patch* is the cells of one colour that touch,
//! and is known by the first of them in the list.

use slidegen_levels::board::{Cell, CellSet, Colour, Layout, Paint, Shape};

use super::{Mechanic, MustMatter, Needs, marks};
use crate::layouts::Draft;

/// The widths and heights of a patch.
const SIZES: [(u8, u8); 8] = [(1, 1), (2, 1), (1, 2), (2, 1), (1, 2), (3, 1), (1, 3), (2, 2)];

pub(super) static PAINT: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.paint),
    list: |layout| layout.paint.len(),
    is_at: |layout, index| {
        let patch = patch(layout, index);
        !layout.paint[..index].iter().any(|it| patch.contains(it.cell))
    },
    cells: Some(patch),
    needs: |_| Needs { colours: 2, ..Needs::pieces(2) },
    usual: |draft| draft.floor.open_cells().div_ceil(24),
    add,
    remove,
    tidy,
    floor_cells: |layout, index| patch(layout, index).cells(),
    must_matter: Some(MustMatter {
        name: None,
        ..MustMatter::on_a_piece("spare_paint", "spare patch")
    }),
    ..Mechanic::OF_DOORS
};

fn patch(layout: &Layout, index: usize) -> CellSet {
    let Paint { cell, colour, .. } = &layout.paint[index];
    let alike =
        CellSet::from_iter(layout.paint.iter().filter(|it| it.colour == *colour).map(|it| it.cell));
    alike.groups().into_iter().find(|it| it.contains(cell)).into_iter().flatten().collect()
}

/// The cells that may get paint of this `colour`: those under no piece of another, and by no paint.
fn room(draft: &Draft, colour: &Colour) -> CellSet {
    let Draft { floor, layout, .. } = draft;
    let mut room = floor.playable;
    let is_foreign = |it: &&slidegen_levels::board::Piece| it.colour.as_ref() != Some(colour);
    room.remove(layout.pieces.iter().filter(is_foreign).flat_map(|it| it.cells()));
    room.remove(
        layout.blockers.iter().chain(layout.crates.iter().flat_map(|it| &it.cells)).copied(),
    );
    let near = layout.paint.iter().flat_map(|it| it.cell.neighbours().chain([it.cell]));
    room.remove(near.filter(|&it| layout.contains(it)));
    room
}

/// Adds a patch of which some is in sight.
fn add(draft: &mut Draft) -> Option<()> {
    // A patch on an empty board would keep the pieces from being laid.
    let colour = draft.dice.pick(draft.colours).filter(|_| draft.layout.pieces.len() > 1)?;
    let (room, mut in_sight) = (room(draft, colour), draft.floor.playable);
    in_sight.remove(draft.layout.pieces.iter().flat_map(|it| it.cells()));
    let lacking = PAINT.lacking_images(draft);
    let size = lacking.first().map(|it| it.extent()).map(|it| (it.0 as u8, it.1 as u8));
    let (width, height) = size.unwrap_or(*draft.dice.pick(&SIZES)?);
    let places = |shape: Shape| {
        let patches = room.corners_for(&shape).cells().into_iter();
        let patches = patches.map(|corner: Cell| CellSet::from_iter(shape.at(corner)));
        Vec::from_iter(patches.filter(|it| !it.intersection(&in_sight).is_empty()))
    };
    let fitting = Some(places(Shape::rectangle(width, height)?)).filter(|it| !it.is_empty());
    let places = fitting.unwrap_or_else(|| places(Shape::single()));
    let patch = marks::choose(&PAINT, draft, places, |_, &patch| patch)?;
    draft.layout.paint.extend(patch.cells().into_iter().map(|it| Paint::new(it, colour.clone())));
    Some(())
}

fn remove(layout: &mut Layout, index: usize) {
    let patch = patch(layout, index);
    layout.paint.retain(|it| !patch.contains(it.cell));
}

/// Takes away a patch that has come to lie under a piece of another colour, or out of sight.
fn tidy(Draft { layout, .. }: &mut Draft) {
    let is_spoilt = |layout: &Layout, index: usize| {
        let Paint { cell, colour, .. } = &layout.paint[index];
        let on = |cell: Cell| layout.pieces.iter().find(|piece| piece.covers(cell));
        on(*cell).is_some_and(|it| {
            it.colour.as_ref() != Some(colour) || marks::is_in_a_crate(layout, it)
        }) || patch(layout, index).cells().into_iter().all(|cell| on(cell).is_some())
    };
    while let Some(index) = (0..layout.paint.len()).find(|&it| is_spoilt(layout, it)) {
        remove(layout, index);
    }
}

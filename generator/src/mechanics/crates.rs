//! Crates, which shut in the pieces under them until they open.

use slidegen_levels::board::{CellSet, Conditions, Crate, Layout};

use super::{Mechanic, MustMatter, marks};
use crate::layouts::Draft;

/// How often a crate waits for a key that is on the board, and not for a count.
const KEY_PERCENT: usize = 30;

pub(super) static CRATES: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.crates),
    list: |layout| layout.crates.len(),
    cells: Some(|layout, index| layout.crates[index].cells.iter().copied().collect()),
    usual: |draft| draft.floor.open_cells().div_ceil(24),
    add,
    remove: |layout, index| drop(layout.crates.remove(index)),
    tidy,
    must_matter: Some(MustMatter {
        name: Some(|_, index| (index + 1).into()),
        ..MustMatter::on_a_piece("spare_crates", "spare crate")
    }),
    ..Mechanic::OF_DOORS
};

/// Adds a rectangle over two pieces or, if no two make one, over one.
fn add(draft: &mut Draft) -> Option<()> {
    let layout = &draft.layout;
    let cells = |pieces: &[usize]| {
        let cells = CellSet::from_iter(pieces.iter().flat_map(|&it| layout.pieces[it].cells()));
        let (width, height) = cells.extent();
        (cells.len() == (width * height) as usize).then_some(cells)
    };
    let mut places = Vec::from_iter(marks::plain_pairs(layout).iter().filter_map(|it| cells(it)));
    if places.len() < 3 {
        let alone = marks::plain_pieces(layout).into_iter().filter_map(|it| cells(&[it]));
        places.extend(alone.filter(|it| it.len() > 1));
    }
    let keys = Vec::from_iter(layout.pieces.iter().filter_map(|piece| piece.key.clone()));
    let cells = marks::choose(&CRATES, draft, places, |_, &cells| cells)?.cells();
    let mut conditions = Conditions::default();
    match draft.dice.pick(&keys).filter(|_| draft.dice.percent(KEY_PERCENT)) {
        Some(key) => conditions.needs.push(key.clone()),
        None => conditions.locked_until = marks::any_wait(draft)?,
    }
    draft.layout.crates.push(Crate::new(cells, conditions));
    Some(())
}

/// Takes away a crate that waits for nothing, or no longer holds just some whole pieces.
fn tidy(Draft { layout, .. }: &mut Draft) {
    let Layout { crates, pieces, .. } = layout;
    crates.retain(|Crate { cells, conditions, .. }| {
        let within = pieces.iter().filter(|piece| piece.cells().all(|it| cells.contains(&it)));
        let held = within.filter(|it| !marks::has_a_mark(it)).map(|it| it.shape.cells().len());
        *conditions != Conditions::default() && held.sum::<usize>() == cells.len()
    });
}

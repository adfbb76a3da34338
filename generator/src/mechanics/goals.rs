//! The goals of pieces.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, CellSet};

use super::mattering::piece_id;
use super::{Mechanic, MustMatter, ground, walls};
use crate::layouts::Draft;

pub(crate) static GOALS: Mechanic = Mechanic {
    kinds: &[Kind::Blocks, Kind::Ice],
    is_at: |layout, piece| layout.pieces[piece].goal.is_some(),
    // The new goal lies where its piece stands.
    add: |draft| {
        let piece = draft.any_piece(|it| it.is_stopper())?;
        draft.layout.pieces[piece].goal = Some(draft.layout.pieces[piece].corner);
        Some(())
    },
    remove: |layout, piece| layout.pieces[piece].goal = None,
    reserve,
    floor_cells: |layout, piece| {
        let piece = &layout.pieces[piece];
        piece.goal.iter().flat_map(|&goal| piece.shape.at(goal)).collect()
    },
    must_matter: Some(MustMatter {
        kinds: &[Kind::Blocks],
        measure: "spare_goals",
        remark: "spare goal",
        name: Some(piece_id),
        is_waived: |settings| settings.allow_spare_goals.or(settings.allow_spare) == Some(true),
        is_suspect: |layout, piece, _| !layout.pieces[piece].is_ruby,
        only_hinders: true,
        ..MustMatter::NEW
    }),
    ..Mechanic::NEW
};

/// The ruby's only possible goal is kept free even before there is a ruby.
fn reserve(Draft { floor, layout, .. }: &Draft, cells: &mut CellSet) {
    for piece in &layout.pieces {
        cells.remove(piece.goal.iter().flat_map(|&goal| piece.shape.at(goal)));
    }
    if let (true, &[only]) = (floor.has_ruby, &floor.goals[..]) {
        cells.remove(floor.ruby.shape.at(only));
    }
}

/// Where the ruby's goal may be on `draft`. Among corners, it lies in one if it can.
pub(crate) fn sites(draft: &Draft) -> Vec<Cell> {
    let is_site = |cell: &Cell| draft.floor.goals.binary_search(cell).is_ok();
    let corners = Vec::from_iter(walls::corner_cells(draft).filter(is_site));
    if corners.is_empty() { draft.floor.goals.clone() } else { corners }
}

/// Puts the goal of the piece at `index` anywhere that it may be on ice. If goals catch, it takes its
/// rough patch along.
pub(crate) fn place(draft: &mut Draft, index: usize) -> Option<()> {
    let piece = &draft.layout.pieces[index];
    let (old, catches) = (piece.goal, draft.floor.has_catching_goal && piece.is_single());
    draft.layout.rough.retain(|&cell| !catches || Some(cell) != old);
    let (layout, mut open) = (&draft.layout, draft.floor.playable);
    open.remove(layout.blockers.iter().copied().chain(ground::cells(layout)));
    if catches {
        open.remove(layout.pieces.iter().flat_map(|it| it.cells()));
        open.remove(layout.holes.iter().map(|it| it.cell));
    }
    let fits = open.corners_for(&layout.pieces[index].shape);
    let mut sites = if layout.ruby_index() == Some(index) { sites(draft) } else { fits.cells() };
    sites.retain(|&site| fits.contains(site));
    let goal = *draft.dice.pick(&sites)?;
    draft.layout.pieces[index].goal = Some(goal);
    draft.layout.rough.extend(catches.then_some(goal));
    Some(())
}

//! The last touches to a level: its labels, and the order of its parts.

use std::collections::HashMap;

use slidegen_levels::board::{Board, Layout, Move};

use crate::layouts::Floor;
use crate::recipe::labels_beside;

/// A board with a solution.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub board: Board,
    pub solution: Vec<Move>,
    /// Unless that is proven shortest, the number of moves that no solution is shorter than.
    pub at_least: Option<u32>,
}

impl Candidate {
    /// With a shortest `solution`.
    pub fn proven(board: Board, solution: Vec<Move>) -> Self {
        Self { board, solution, at_least: None }
    }

    pub fn par(&self) -> u32 {
        self.solution.len() as u32
    }
}

/// `layout` and its `solution` as they are to be stored, if the plain rules accept them. The
/// solver's word is not enough. The start must also have any symmetry that the `floor` asks for.
///
/// The ruby comes first, as `R`. The other pieces follow in reading order, with letters. Those of
/// the template keep their own.
pub(crate) fn finish(
    floor: &Floor,
    mut layout: Layout,
    mut solution: Vec<Move>,
) -> Option<Candidate> {
    if !floor.mirror.holds(&layout) {
        return None;
    }
    layout.blockers.sort_unstable();
    layout.outside.sort_unstable();
    layout.gates.sort_unstable();
    layout.doors.sort_by_key(|door| (door.side as u8, door.start));
    layout.paint.sort_by_key(|paint| paint.cell);
    layout.crates.sort_by_key(|it| it.cells.first().copied());
    layout.holes.sort_by_key(|hole| hole.cell);
    layout.rough.sort_unstable();
    layout.arrows.sort_by_key(|arrow| arrow.cell);
    layout.portals.sort_by_key(|portal| (portal.cell.min(portal.to), portal.cell));
    layout.coins.sort_unstable();
    layout.walls = layout.distinct_walls();
    let ruby = layout.ruby_index().map(|index| layout.pieces[index].first_cell());
    layout.pieces.sort_by_key(|piece| (Some(piece.first_cell()) != ruby, piece.first_cell()));

    let taken = floor.pinned.iter().map(|piece| piece.id.as_str()).chain(["R"]);
    let (mut labels, mut renamed) = (labels_beside(taken.collect()), HashMap::new());
    for piece in &mut layout.pieces {
        let label = match floor.pinned.iter().find(|it| it.first_cell() == piece.first_cell()) {
            _ if Some(piece.first_cell()) == ruby => "R".into(),
            Some(drawn) => drawn.id.clone(),
            None => labels.next()?,
        };
        renamed.insert(std::mem::replace(&mut piece.id, label.clone()), label);
    }
    // A tilt names no piece.
    for next in solution.iter_mut().filter(|it| !it.piece.is_empty()) {
        next.piece.clone_from(&renamed[&next.piece]);
    }
    let board = Board::new(layout).ok()?;
    board.replay(&solution).is_ok().then_some(Candidate::proven(board, solution))
}

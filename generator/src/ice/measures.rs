//! What grading says of an ice level.

use std::collections::HashSet;

use slidegen_levels::board::{Board, Layout, Motion, Move};
use slidegen_solver::ice::Outlook;
use slidegen_solver::{Limits, NEVER_STOP};

use super::quality::{Checks, Part, is_small};

/// The measures of an ice level. One that is `None` met a search limit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// The pieces that its solution moves.
    pub pieces_moved: usize,
    /// Its positions, dead ends and shortest solutions.
    pub outlook: Option<Outlook>,
    /// The positions from which it cannot be won. That there are none may be known without an
    /// `outlook`.
    pub dead_ends: Option<u64>,
    /// The ids of the pieces without which it has the same par.
    pub spare: Option<Vec<String>>,
    /// The rocks without which it has. On a board above 8×8 they are scenery, and do not count.
    pub spare_blockers: Option<usize>,
    /// The walls without which it has, likewise.
    pub spare_walls: Option<usize>,
}

impl Measures {
    /// Those of `board`, which has this `shortest` solution. It is explored up to so many
    /// positions.
    pub fn of(board: &Board, shortest: &[Move], limits: &Limits, most_positions: u64) -> Self {
        let (mut checks, mut layout) = (Checks::new(*limits, NEVER_STOP), Layout::clone(board));
        layout.walls = layout.distinct_walls();
        let mut spare = |parts: Vec<usize>, part: fn(usize) -> Part| {
            let check = |index| {
                Some(checks.is_spare(part(index), &layout, shortest.len() as u32)?.then_some(index))
            };
            Some(Vec::from_iter(
                parts.into_iter().map(check).collect::<Option<Vec<_>>>()?.into_iter().flatten(),
            ))
        };
        let if_small = |count: usize| (0..count).filter(|_| is_small(board));
        let rocks = if_small(board.blockers.len())
            .filter(|&it| !board.outside.contains(&board.blockers[it]));
        let spare_blockers = spare(rocks.collect(), Part::Rock).map(|it| it.len());
        let spare_walls =
            spare(if_small(layout.walls.len()).collect(), Part::Wall).map(|it| it.len());
        let spare = spare((0..board.pieces.len()).collect(), Part::Piece);

        checks.limits.max_states = Some(most_positions);
        let outlook = checks.explore(board).map(|graph| graph.pars().outlook(0));
        checks.limits = *limits;
        Self {
            pieces_moved: pieces_moved(board, shortest),
            outlook,
            dead_ends: outlook
                .map(|it| it.dead_ends)
                .or_else(|| checks.settles(board).then_some(0)),
            spare: spare
                .map(|pieces| pieces.iter().map(|&it| board.pieces[it].id.clone()).collect()),
            spare_blockers,
            spare_walls,
        }
    }

    /// The percentage of its positions that are dead ends.
    pub fn dead_end_share(&self) -> Option<u64> {
        self.outlook.as_ref().map(dead_end_share).or(self.dead_ends)
    }
}

/// It is rounded up, so that 0 means none.
pub(super) fn dead_end_share(outlook: &Outlook) -> u64 {
    (100 * outlook.dead_ends).div_ceil(outlook.positions)
}

/// How many pieces a legal `solution` moves.
pub(super) fn pieces_moved(board: &Board, solution: &[Move]) -> usize {
    if board.motion == Motion::Single {
        return HashSet::<_>::from_iter(solution.iter().map(|it| &it.piece)).len();
    }
    let mut unmoved = board.pieces.clone();
    for position in board.along(solution) {
        unmoved.retain(|piece| position.pieces.contains(piece));
    }
    board.pieces.len() - unmoved.len()
}

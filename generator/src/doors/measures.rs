//! What grading says of a door level.

use slidegen_levels::board::{Board, Move};
use slidegen_solver::doors::opening;
use slidegen_solver::{Limits, NEVER_STOP};

use super::quality::{Spares, doors_by_move, unused_doors};

/// The measures of a door level. One that is `None` met a search limit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// Par less the coloured pieces.
    pub detours: u32,
    /// The pieces that can leave before any detour.
    pub free_pieces: usize,
    /// The runs of detours in the solution.
    pub bottlenecks: usize,
    /// The numbers, from 1, of the doors that the solution does not use.
    pub unused_doors: Vec<usize>,
    /// The ids of the pieces whose locks neither raise par nor change which pieces can leave first.
    pub spare_locks: Option<Vec<String>>,
    /// The ids of the colourless pieces that do neither.
    pub spare: Option<Vec<String>>,
}

impl Measures {
    /// Those of `board`, which has this `shortest` solution.
    pub fn of(board: &Board, shortest: &[Move], limits: &Limits) -> Self {
        let (detours, doors) =
            (board.detours(shortest.len() as u32), doors_by_move(board, shortest));
        let runs = doors.chunk_by(|one, next| one.is_empty() == next.is_empty());
        let mut spares = Spares::new(board, detours, *limits, NEVER_STOP);
        let ids =
            |pieces: Vec<usize>| pieces.iter().map(|&it| board.pieces[it].id.clone()).collect();
        Self {
            detours,
            free_pieces: opening(board).concat().len(),
            bottlenecks: runs.filter(|run| run[0].is_empty()).count(),
            unused_doors: unused_doors(board, &doors).into_iter().map(|index| index + 1).collect(),
            spare_locks: spares.locks().map(ids),
            spare: spares.colourless().map(ids),
        }
    }
}

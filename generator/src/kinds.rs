//! The one place that lists the kinds of puzzle.

use slidegen_levels::Kind;
use slidegen_levels::board::{Board, Move};
use slidegen_solver::{Limits, Stop};

use crate::operations::Operations;
use crate::{Measures, blocks, doors, ice, sudoku, tiles};

pub(crate) fn of(kind: Kind) -> &'static dyn Operations {
    match kind {
        Kind::Blocks => &blocks::Blocks,
        Kind::Tiles => &tiles::Tiles,
        Kind::Sudoku => &sudoku::Sudoku,
        Kind::Doors => &doors::Doors,
        Kind::Ice => &ice::Ice,
    }
}

/// Measures `board`, which has this `shortest` solution.
///
/// Counting its positions is far the dearest measure, and stops at `most_positions`. A measure
/// that `stop` cuts short is not known.
pub fn measure(
    board: &Board,
    shortest: &[Move],
    limits: &Limits,
    most_positions: u64,
    stop: Stop,
) -> Measures {
    match board.kind {
        Kind::Doors => doors::measure(board, shortest, limits, most_positions, stop),
        Kind::Ice => ice::measure(board, shortest, limits, most_positions, stop),
        _ => blocks::measure(board, shortest, limits, most_positions, stop),
    }
}

/// The measures of `board` that follow from a `solution` which may not be shortest.
pub fn measure_solution(board: &Board, solution: &[Move]) -> Measures {
    match board.kind {
        Kind::Doors => doors::measure_solution(board, solution),
        Kind::Ice => ice::measure_solution(board, solution),
        _ => blocks::measure_solution(board, solution),
    }
}

//! The one place that lists the kinds of puzzle.

use slidegen_levels::Puzzle;

use crate::operations::Operations;

pub(crate) fn of(puzzle: &Puzzle) -> &dyn Operations {
    match puzzle {
        Puzzle::Board(board) => board,
        Puzzle::Tiles(board) => board,
        Puzzle::Sudoku(givens) => givens,
    }
}

//! The one place that lists the kinds of puzzle.

use slidegen_levels::{Puzzle, View};

use crate::operations::Operations;

pub(crate) fn of(puzzle: &Puzzle) -> &dyn Operations {
    match puzzle.view() {
        View::Blocks(board) => board,
        View::Tiles(board) => board,
        View::Sudoku(givens) => givens,
        View::Doors(board) => board,
        View::Ice(board) => board,
    }
}

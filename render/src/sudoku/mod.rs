//! Pictures of Sudoku.
//!
//! The tray is divided into nine boxes. A given is a raised tile, tinted by its digit, so the
//! pattern of the givens shows even where the digits are too small to read. The digits of
//! an answer lie flat in their cells.

mod grid;
mod operations;
mod playback;

use slidegen_levels::sudoku::Board;

use crate::Style;
use crate::canvas::Canvas;
use grid::GridPainter;
use playback::Playback;

pub fn draw(givens: &Board, style: &Style) -> Canvas {
    GridPainter::draw(givens, style).1
}

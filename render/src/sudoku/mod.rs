//! Pictures of Sudoku.
//!
//! The tray is divided into nine boxes. A given is a raised tile, tinted by its digit, so the
//! pattern of the givens shows even where the digits are too small to read. The digits of
//! an answer lie flat in their cells.

mod grid;
mod playback;

use slidegen_levels::Solution;
use slidegen_levels::sudoku::{Board, Cell};

use crate::Style;
use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::operations::Operations;
use grid::GridPainter;
pub use grid::draw_for_page;
use playback::Playback;

impl Operations for Board {
    fn draw(&self, style: &Style) -> Canvas {
        GridPainter::draw(self, style).1
    }

    fn animate<'a>(
        &'a self,
        solution: &'a Solution,
        order: &[Cell],
        style: &'a Style,
    ) -> Option<Box<dyn Animation + 'a>> {
        Some(Box::new(Playback::new(self, solution.sudoku()?, order, style)))
    }

    fn caption(&self) -> Option<String> {
        Some(slidegen_levels::words::count(self.filled(), "given"))
    }
}

//! Sudoku, as the rest of the renderer sees it.

use slidegen_levels::Solution;
use slidegen_levels::sudoku::{Board, Cell};

use super::Playback;
use crate::Style;
use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::operations::Operations;

impl Operations for Board {
    fn draw(&self, style: &Style) -> Canvas {
        super::draw(self, style)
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

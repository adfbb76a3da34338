//! Ice puzzles, as the rest of the renderer sees them.

use slidegen_levels::Solution;
use slidegen_levels::blocks::Shape;
use slidegen_levels::ice::Board;
use slidegen_levels::sudoku::Cell;

use super::playback::Playback;
use crate::Style;
use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::operations::Operations;

impl Operations for Board {
    fn draw(&self, style: &Style) -> Canvas {
        super::draw(self, style)
    }

    fn shapes(&self) -> Vec<&Shape> {
        self.pieces.iter().map(|piece| &piece.shape).collect()
    }

    fn animate<'a>(
        &'a self,
        solution: &'a Solution,
        _: &[Cell],
        style: &'a Style,
    ) -> Option<Box<dyn Animation + 'a>> {
        Some(Box::new(Playback::new(self, solution.ice()?, style)))
    }
}

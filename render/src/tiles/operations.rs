//! Tile puzzles, as the rest of the renderer sees them.

use slidegen_levels::Solution;
use slidegen_levels::sudoku::Cell;
use slidegen_levels::tiles::Board;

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
        _: &[Cell],
        style: &'a Style,
    ) -> Option<Box<dyn Animation + 'a>> {
        Some(Box::new(Playback::new(self, solution.tiles()?, style)))
    }
}

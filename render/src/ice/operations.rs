//! Ice puzzles, as the rest of the renderer sees them.

use slidegen_levels::Solution;
use slidegen_levels::ice::Board;
use slidegen_levels::sudoku::Cell;

use super::playback::Playback;
use crate::animation::Animation;
use crate::operations::Operations;
use crate::{Picture, Style};

impl Operations for Board {
    fn draw(&self, style: &Style) -> Picture {
        super::draw(self, style)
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

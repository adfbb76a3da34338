//! What the renderer needs of a kind of puzzle. Each kind's module supplies it for its board.

use slidegen_levels::Solution;
use slidegen_levels::sudoku::Cell;

use crate::Style;
use crate::animation::Animation;
use crate::canvas::Canvas;

pub(crate) trait Operations {
    /// The board as it stands before the first move.
    fn draw(&self, style: &Style) -> Canvas;

    /// The frames of a `solution` that is known to replay; `None` if it is another kind's. `order`
    /// is that in which to fill cells, for a kind that has any to fill.
    fn animate<'a>(
        &'a self,
        solution: &'a Solution,
        order: &[Cell],
        style: &'a Style,
    ) -> Option<Box<dyn Animation + 'a>>;

    /// What a sheet says of it in place of a par.
    fn caption(&self) -> Option<String> {
        None
    }

    /// The word for one of what its grades count, where that is not par: see `Puzzle::difficulty`.
    fn difficulty_unit(&self) -> Option<&'static str> {
        None
    }
}

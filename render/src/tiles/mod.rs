//! Pictures of numbered tile puzzles.
//!
//! A tile is tinted by where it belongs, so a solved board is an even wash of colour and a shuffled
//! one is speckled, even where the tiles are too small for labels. One that is home has a tick.

mod face;
mod painter;
mod playback;

use slidegen_levels::Solution;
use slidegen_levels::sudoku::Cell;
use slidegen_levels::tiles::Board;

use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::operations::Operations;
use crate::point::point;
use crate::{Style, tray};
pub use face::Face;
use painter::TilePainter;
pub use painter::draw_for_page;
use playback::Playback;

impl Operations for Board {
    fn draw(&self, style: &Style) -> Canvas {
        let mut canvas = tray::canvas(style, (self.width(), self.height()));
        let painter = TilePainter::new(self, style, canvas.pitch());
        let blank = self.blank();
        painter.draw_socket(&mut canvas, blank);
        for (cell, home) in self.homes().into_iter().enumerate() {
            if cell != blank {
                painter.draw(&mut canvas, home.into(), cell, point(0.0, 0.0));
            }
        }
        canvas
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

//! Pictures of numbered tile puzzles.
//!
//! A tile is tinted by where it belongs, so a solved board is an even wash of colour and a shuffled
//! one is speckled, even where the tiles are too small for labels. One that is home has a tick.

mod face;
mod operations;
mod painter;

mod playback;

use slidegen_levels::tiles::Board;

use crate::canvas::Canvas;
use crate::point::point;
use crate::{Style, tray};
pub use face::Face;
use painter::TilePainter;
use playback::Playback;

pub fn draw(board: &Board, style: &Style) -> Canvas {
    let mut canvas = tray::canvas(style, (board.width(), board.height()));
    let painter = TilePainter::new(board, style, canvas.pitch());
    let blank = board.blank();
    painter.draw_socket(&mut canvas, blank);
    for (cell, home) in board.homes().into_iter().enumerate() {
        if cell != blank {
            painter.draw(&mut canvas, home.into(), cell, point(0.0, 0.0));
        }
    }
    canvas
}

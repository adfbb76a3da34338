//! Levels in, pictures out.
//!
//! The same level and style always give the same pixels.
//!
//! ```
//! use slidegen_levels::board::{Metric, sketch};
//! use slidegen_render::{Style, draw};
//!
//! let level = sketch("Raa/b#./b..", (2, 2), Metric::Step).into();
//! let picture = draw(&level, &Style::new(96)?);
//! assert_eq!((picture.width(), picture.height()), (96, 96));
//! assert!(picture.png().starts_with(b"\x89PNG"));
//! # Ok::<(), slidegen_render::RenderError>(())
//! ```
//!
//! This crate is internal to slidegen. The `slidegen` crate is the promised API.

mod animation;
mod atlas;
mod bevel;
mod board;
mod canvas;
mod colour;
mod error;
mod figure;
mod kinds;
mod limits;
mod operations;
mod outline;
mod page;
mod photo;
mod picture;
mod point;
mod region;
mod sheet;
mod signature;
mod skin;
mod style;
mod sudoku;
mod text;
mod theme;
mod tiles;
mod tray;

pub use animation::{animate, animate_in_order};
pub use atlas::Atlas;
pub use board::sprite;
pub use error::RenderError;
pub use page::{PageArt, Subject};
pub use picture::Picture;
pub use sheet::{Paper, Sheet};
pub use signature::is_signed;
pub use skin::Skin;
pub use style::Style;
pub use theme::{Theme, named_colours};
pub use tiles::Face;

use slidegen_levels::Level;

/// Draws `level` as it stands before the first move.
pub fn draw(level: &Level, style: &Style) -> Picture {
    record(level, style).finish()
}

/// The same picture as [`draw`] gives, as the text of an SVG file.
pub fn svg(level: &Level, style: &Style) -> String {
    record(level, style).into_svg()
}

fn record(level: &Level, style: &Style) -> canvas::Canvas {
    kinds::of(&level.puzzle).draw(&style.for_id(&level.id))
}

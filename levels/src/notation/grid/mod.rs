//! A level as a picture in text, under `key: value` lines that say what the picture cannot.
//!
//! ```text
//! id: d009a7a24fd2e939
//! size: 2x2
//! metric: step
//! ruby: R
//! goals: R 1,1
//!
//! R.
//! #.
//! ```
//!
//! `.` is an empty cell, `#` a blocker and `-` a gate. A row has a character a cell, unless some
//! label is longer; then spaces part the cells. Text that could be misread is a JSON string.
//!
//! A person may leave out all but the picture, with `R` for the ruby and `*` for its goal.
//!
//! A level of `kind: tiles` has numbers for its picture, as in [`super::tiles`], and one of
//! `kind: sudoku` has a grid, as in [`super::sudoku`]. One of `kind: doors` or `kind: ice` has the
//! picture of blocks.

mod board;
mod campaign;
pub(super) mod drawn;
mod entry;
mod frame;
mod headings;
mod keys;
mod kinds;
mod level;
mod likeness;
mod picture;
mod prose;
mod read;
mod scattered;
mod sudoku;
#[cfg(test)]
mod tests;
mod tiles;

pub use level::{rules, write, write_all};
pub(super) use likeness::{is_inline, is_key, likeness, rule_line};
pub use picture::picture;
pub use read::{read, sketch};

pub use crate::mechanics::doors::{read_doors, write_doors};
pub use crate::mechanics::walls::{read_walls, write_walls};
pub use crate::text::label;

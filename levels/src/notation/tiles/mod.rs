//! Numbered tile puzzles as people type and paste them.
//!
//! ```text
//! 1 2 3/4 5 6/7 8 0
//! [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
//! 123456780
//!
//! 1,2,3
//! 4,5,6
//! 7,8,
//! ```
//!
//! `row` parts a line into cells, `gathering` gathers the lines of each board, and `board` makes
//! a puzzle of them or names the slip.

mod board;
mod gathering;
mod read;
mod row;
#[cfg(test)]
mod tests;
mod write;

pub(super) use read::{is_inline, is_row, likeness, read_picture};
pub use read::{read, read_target};
pub(super) use write::target;
pub use write::{picture, write_all};

//! Sudoku as people type, paste and collect it: on one line, or as a grid.
//!
//! ```text
//! 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 easy
//!
//! Grid 01
//! 5 3 . | . 7 . | . . .
//! 6 . . | 1 9 5 | . . .
//! ```
//!
//! `line` says what one line is, `gathering` gathers the rows of each grid, and `board` makes a
//! puzzle of them or names the slip.

mod board;
mod gathering;
mod line;
mod read;
mod solo;
#[cfg(test)]
mod tests;
mod write;

pub(super) use read::{is_inline, likeness, missing_rows, read, read_picture};
pub use write::{picture, write_all};

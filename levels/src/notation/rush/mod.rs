//! Rush Hour boards, one a line, as in Michael Fogleman's database.
//!
//! ```text
//! 60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332
//! ```
//!
//! The letters are a square board, row by row. The number before it is the par, and the one after
//! it counts the reachable positions; either may be left out.

mod read;
mod write;

pub(super) use read::{likeness, read};
pub use write::{caveats, write_all};

const RUBY: char = 'A';

//! Rush Hour boards: one a line, as grids, or as a table of cars.
//!
//! ```text
//! 60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332
//! ```
//!
//! That is a line of Michael Fogleman's database, and the form that is written. The letters are a
//! square board, row by row. The number before it is the par, and the one after it counts the
//! reachable positions; either may be left out.
//!
//! `read` (lines) and `grid` hand their cells to `picture`, which finds the cars in them; `table`
//! lists its cars. All three make a `Lot`, and `red_car` says which car on it is the ruby.

mod gathering;
pub(super) mod grid;
mod lot;
mod picture;
pub(super) mod read;
mod red_car;
pub(super) mod table;
#[cfg(test)]
mod tests;
mod write;

pub use write::{caveats, write_all};

/// The red car's letter in Fogleman's database.
const RUBY: char = 'A';

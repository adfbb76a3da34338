//! Sudoku: fill the grid so that each row, column and box holds 1 to 9 once.

mod board;
mod house;

pub use board::{Board, BoardError};
pub use house::{Cell, House};

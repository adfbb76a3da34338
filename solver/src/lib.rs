//! Searches that prove shortest solutions. They know nothing of files, randomness or pictures.
//!
//! This crate is internal to slidegen. The `slidegen` crate is the promised API.

mod bits;
pub mod blocks;
mod board;
mod branchless_vec;
pub mod doors;
pub mod general;
pub mod ice;
mod key_set;
pub mod lanes;
mod options;
mod outcome;
mod quick;
pub mod sudoku;
mod table_memory;
pub mod tiles;
mod widths;

pub use board::{has_fast_path, solve};
pub use options::{Algorithm, Limits, NEVER_STOP, Options, Stop, Timer};
pub use outcome::{Limit, Outcome, Progress};

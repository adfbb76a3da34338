//! What a level is: boards, pieces, moves, the plain rules, packs and notations.
//!
//! This crate is internal to slidegen. The `slidegen` crate is the promised API.

pub mod blocks;
mod date;
pub mod doors;
mod extras;
mod grade;
pub mod ice;
mod id;
mod level;
pub mod notation;
mod operations;
mod pack;
mod puzzle;
mod replay;
pub mod spreadsheet;
pub mod sudoku;
pub mod tiles;
pub mod words;

pub use date::{Date, DateError};
pub use extras::{Extras, Place};
pub use grade::{Bands, Grade, ScaleError, StarFactors, Stars};
pub use level::{Level, LevelLabel};
pub use pack::{Chapter, Pack};
pub use puzzle::{Kind, KindView, Puzzle, Solution, View};
pub use replay::{IllegalMove, ReplayError};

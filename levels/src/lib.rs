//! What a level is: boards, pieces, moves, the plain rules, packs and notations.
//!
//! This crate is internal to slidegen. The `slidegen` crate is the promised API.

pub mod board;
mod date;
mod extras;
mod grade;
mod id;
mod kind;
mod layout;
mod level;
mod limits;
mod mechanics;
pub mod notation;
mod pack;
mod proof;
mod puzzle;
mod replay;
pub mod sorting;
pub mod spreadsheet;
mod starters;
pub mod sudoku;
mod text;
pub mod tiles;
pub mod words;

pub use date::{Date, DateError};
pub use extras::{Extras, Place};
pub use grade::{Bands, Grade, ScaleError, StarFactors, Stars};
pub use kind::Kind;
pub use level::{Level, LevelLabel, Pin};
pub use limits::{LimitFactors, PlayLimits};
pub use pack::{Chapter, Pack};
pub use proof::Proof;
pub use puzzle::{Puzzle, Solution};
pub use replay::{IllegalMove, ReplayError};

//! What a level is: boards, pieces, moves, the plain rules, packs and notations.
//!
//! This crate is internal to slidegen. The `slidegen` crate is the promised API.

pub mod blocks;
mod extras;
mod grade;
mod level;
pub mod notation;
mod pack;
pub mod words;

pub use extras::{Extras, Place};
pub use grade::{Bands, Grade, ScaleError, StarFactors, Stars};
pub use level::{Level, LevelLabel, Puzzle, Solution};
pub use pack::Pack;

//! Generating door levels.
//!
//! A `family` says what is allowed, and a `plan` what one level is to have, with a `mix` of mechanics.
//! `packing` fills a draft with pieces. A `climb` keeps the changes that its `judge` finds no farther
//! from the level that is wanted, until it has the right detours and `pace`, and all its parts matter.
//! Levels too hard to prove are reached by `scatter`, and get `lengths`.

mod climb;
mod family;
mod judge;
mod lengths;
mod measures;
mod mix;
mod operations;
mod pace;
mod packing;
mod plan;
mod scatter;
mod trial;
mod variants;

pub(crate) use measures::{measure, measure_solution};
pub(crate) use operations::Doors;

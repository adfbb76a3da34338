//! Generating door levels.
//!
//! A `family` says what is allowed, and a `draft` is one layout of it that can be changed at
//! random. A `climb` keeps the changes that bring the draft no farther from the level that is
//! wanted, until it has the right detours and keeps the `quality` rules.

mod climb;
mod draft;
mod family;

mod maker;
mod measures;
mod operations;
mod plan;
mod quality;
mod variants;

pub use measures::Measures;
pub(crate) use operations::Doors;

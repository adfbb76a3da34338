//! Generating sliding-block levels.
//!
//! A `family` says what is allowed, and a `draft` places it. One of two strategies, `guided` or
//! `random`, finds a start at a fitting par; `repair` holds it to the `quality` rules; and the
//! `ledger` keeps it from repeating another. Guided search follows a slot's `preferences`: it
//! either `grow`s a level, or `climb`s to one from the chapter's `pool`.

mod advice;
mod candidate;
mod climb;
mod draft;
mod epochs;
mod family;
mod feasibility;
mod finish;
mod floor;
mod grow;
mod guided;
mod harvest;
mod hunter;
mod maker;
mod measures;
mod operations;
mod pool;
mod preferences;
mod quality;
mod random;
mod repair;
mod required;
pub(crate) mod shapes;
pub(crate) mod variants;

use candidate::Candidate;
use maker::BlockMaker;
pub use measures::Measures;
pub(crate) use operations::Blocks;

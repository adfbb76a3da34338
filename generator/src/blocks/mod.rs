//! Generating sliding-block levels.
//!
//! A `family` says what is allowed, and a `draft` places it. One of two strategies, `guided` or
//! `random`, finds a start at a fitting par; `polish` holds it to the `quality` rules; and the
//! `ledger` keeps it from repeating another.

pub(crate) mod advice;
mod climb;
mod draft;
mod family;
mod fingerprint;
mod guided;
mod ledger;
mod maker;
mod memo;
mod operations;
mod polish;
mod quality;
mod random;
mod stalker;

pub(crate) use maker::BlockMaker;
pub(crate) use operations::Blocks;
pub(crate) use polish::Candidate;
pub use quality::Measures;
pub(crate) use stalker::Stalker;

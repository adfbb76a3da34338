//! Generating numbered tile puzzles.
//!
//! An `order` deals each slot a par. A `census` lists every board of a small `family`, and those of
//! a large one that are near its target. Boards beyond that come from a `search`, or from a `walk`
//! that proves its own par. Its `fingerprint` keeps each from repeating another.

mod advice;
mod census;
mod family;
pub(crate) mod fingerprint;
pub(crate) mod memo;
mod order;
mod quota;
mod search;
mod walk;

pub(crate) use census::Censuses;
pub(crate) use fingerprint::USUAL_REPEATS;
pub(crate) use order::Order;

//! Generating numbered tile puzzles.
//!
//! The `maker` gives each slot a par by `quota`. A table of `distances` lists every board of a small
//! `family`, and those of a large one that are near its target. Boards beyond that come from a
//! `search`, or from a `walk` that proves its own par. A `fingerprint` tells repeats.

mod distances;
mod family;
pub(crate) mod fingerprint;
mod maker;
pub(crate) mod memo;
mod operations;
mod quota;
mod search;
mod walk;

pub(crate) use operations::Tiles;

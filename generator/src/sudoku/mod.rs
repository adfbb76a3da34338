//! Generating Sudoku.
//!
//! The `maker` gives each slot a grade and a number of givens. The `search` takes a full `grid`,
//! and removes and restores the givens of a `draft` until it has both, a whole group of its
//! `symmetry` at a time. A `fingerprint` tells repeats.

mod draft;
pub(crate) mod fingerprint;
mod grid;
mod groups;
mod maker;
mod operations;
mod search;

pub(crate) use operations::Sudoku;

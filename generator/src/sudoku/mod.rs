//! Generating Sudoku.
//!
//! The `maker` gives each slot a grade and a number of givens. The `search` takes a full `grid`,
//! and removes and restores the givens of a `partial_grid` until it has both, a whole group of its
//! `symmetry` at a time. A `fingerprint` tells repeats.

pub(crate) mod fingerprint;
mod grid;
mod groups;
mod maker;
mod operations;
mod partial_grid;
mod search;

pub(crate) use operations::Sudoku;

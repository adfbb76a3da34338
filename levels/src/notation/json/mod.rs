//! Pack format 1.
//!
//! Reading is written out by hand, to keep unknown keys and to name each fault in the user's
//! terms. It takes one level's text at a time, so that no tree of the whole file is ever built.
//! Writing goes through the types in [`wire`].

mod blocks;
mod campaign;
pub(super) mod document;
mod doors;
mod format;
mod ice;
mod level;
pub(super) mod object;
mod outline;
mod pack;
mod strays;
mod sudoku;
#[cfg(test)]
mod tests;
mod tiles;
pub(super) mod value;
pub mod wire;
mod write;

pub(super) use blocks::{Naming, coordinates, moves};
pub(super) use pack::likeness;
pub use pack::read;

//! Packs and levels as JSON.
//!
//! Reading is written out by hand, to keep unknown keys and to name each fault in the user's
//! terms. It takes one level's text at a time, so that no tree of the whole file is ever built.
//! Writing goes through the types in [`wire`].

mod board;
mod campaign;
mod cells;
pub(super) mod document;
mod formats;
mod length;
mod level;
mod moves;
pub(crate) mod object;
mod pack;
mod schema;
mod strays;
mod sudoku;
#[cfg(test)]
mod tests;
mod tiles;
pub(super) mod value;
pub mod wire;
mod write;

pub use board::draft::read_draft;
pub(super) use cells::coordinates;
pub(super) use moves::moves;
pub(super) use pack::likeness;
pub use pack::read;
pub use schema::schema;

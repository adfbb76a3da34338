//! Ice puzzles: a piece that is set going slides until something stops it.

mod board;
mod fixtures;
mod id;
mod operations;
mod piece;
mod rules;
mod symmetry;
#[cfg(test)]
mod tests;
mod unsolvable;

pub use board::{Board, Edge, Layout, Motion};
pub use fixtures::{Hole, Wall};
pub use piece::Piece;
pub use rules::Travel;

pub use crate::doors::Colour;

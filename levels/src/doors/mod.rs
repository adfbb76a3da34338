//! Door puzzles: coloured pieces slide as blocks do, and leave through doors of their colour.

mod board;
mod colour;
mod door;
mod id;
mod operations;
mod piece;
mod rules;
mod symmetry;
#[cfg(test)]
mod tests;
mod unsolvable;

pub use board::{Board, Layout};
pub use colour::Colour;
pub use door::Door;
pub(crate) use id::counted;
pub use piece::Piece;

//! Numbered tile puzzles: a tile beside the blank slides into it, until all stand as in the target.

mod board;
mod id;
mod parity;
mod rules;
mod target;

pub use board::{Board, BoardError, MAX_SIDE, MIN_SIDE};
pub use parity::Parity;
pub use rules::letters;
pub use target::NamedTarget;

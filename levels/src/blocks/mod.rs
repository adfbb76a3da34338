//! Sliding-block puzzles: rigid pieces slide into free cells until every goal holds.

mod board;
mod cell;
mod id;
mod moves;
mod operations;
mod outline;
mod piece;
mod rules;
mod shape;
mod sketch;
mod symmetry;
mod unsolvable;

pub(crate) use board::ensure;
pub use board::{Board, BoardError, Layout, MAX_PIECES, MAX_SIDE};
pub use cell::{Cell, Direction, Side};
pub(crate) use id::cell_list;
pub use moves::{Metric, Move};
pub use piece::{Axis, Piece, PieceKind};
pub use shape::Shape;
pub use sketch::sketch;
pub use symmetry::Symmetry;

//! The board on which blocks, doors and ice are played, and its plain rules.
//!
//! The three kinds differ in their mechanics, and in how a piece moves: the player is `dragging`
//! it, or it is `sliding` until it hits something. The solver has fast rules of its own. These
//! judge what it finds, so they share no code with it.

#[cfg(test)]
mod block_tests;
mod boosters;
mod checked;
#[cfg(test)]
mod door_tests;
mod dragging;
mod effect;
#[cfg(test)]
mod floor_tests;
#[cfg(test)]
mod ice_tests;
mod id;
#[cfg(test)]
mod mechanic_tests;
mod renaming;
mod rules;
mod sketch;
mod sliding;
mod steps;
mod unsolvable;

pub use checked::{Board, BoardError};
pub use effect::{Effect, Ending};
pub use sketch::sketch;
pub use sliding::Travel;

pub use crate::layout::{
    Arrow, Axis, Cell, CellSet, Colour, Conditions, Crate, Cycle, Direction, Door, Edge, Hole,
    Layout, MAX_COINS, MAX_PIECES, MAX_SIDE, Metric, Motion, Move, Name, Paint, Piece, PieceKind,
    Portal, Shape, Side, Symmetry, Wall,
};

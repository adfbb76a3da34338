//! What a board is made of, as plain data. Nothing here knows a rule.

mod cell;
mod cell_set;
mod colour;
mod conditions;
mod fixtures;
mod moves;
mod parts;
mod piece;
mod shape;
mod symmetry;

pub use cell::{Cell, Direction, MAX_SIDE, Side};
pub use cell_set::CellSet;
pub use colour::Colour;
pub use conditions::{Conditions, Cycle, Name};
pub use fixtures::{Arrow, Crate, Door, Hole, Paint, Portal, Wall};
pub use moves::{Edge, Metric, Motion, Move};
pub use parts::{Layout, MAX_COINS, MAX_PIECES};
pub use piece::{Axis, Piece, PieceKind};
pub use shape::Shape;
pub use symmetry::Symmetry;
pub(crate) use symmetry::Turn;

//! Walls and holes.

use super::Colour;
use crate::blocks::{Cell, Direction, Side};

/// A thin wall along one side of a cell. It is also on the opposite side of the cell beyond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Wall {
    /// A cell that it lies along.
    pub cell: Cell,
    /// The side of that cell.
    pub side: Side,
}

impl Wall {
    /// The wall on one `side` of `cell`.
    pub fn new(cell: Cell, side: Side) -> Self {
        Self { cell, side }
    }

    /// The wall that would keep a piece on `cell` from going in `direction`, as
    /// [normalised](Self::normalised).
    pub fn ahead_of(cell: Cell, direction: Direction) -> Self {
        Self::new(cell, [Side::Top, Side::Bottom, Side::Left, Side::Right][direction as usize])
            .normalised()
    }

    /// The same wall, told as the right or the bottom of a cell wherever it is one.
    #[must_use]
    pub fn normalised(self) -> Self {
        match (self.side, self.cell.step(self.side.direction())) {
            (Side::Top, Some(above)) => Self::new(above, Side::Bottom),
            (Side::Left, Some(before)) => Self::new(before, Side::Right),
            _ => self,
        }
    }
}

/// A cell into which one-cell pieces of one colour fall. No other one-cell piece may enter it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hole {
    /// Where it is.
    pub cell: Cell,
    /// The colour of the pieces that it takes.
    pub colour: Colour,
}

impl Hole {
    /// A hole on `cell` for the pieces of this `colour`.
    pub fn new(cell: Cell, colour: Colour) -> Self {
        Self { cell, colour }
    }
}

//! The things on a board that never move: doors, walls and holes.

use super::{Cell, Colour, Direction, Side};

/// An opening along one side of a run of cells, for the pieces of one colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Door {
    /// The colour of the pieces that it lets out.
    pub colour: Colour,
    /// Its top or left cell, from which it runs down or right.
    pub start: Cell,
    /// The side of its cells along which it lies.
    pub side: Side,
    /// The number of its cells.
    pub length: u8,
    /// How many more pieces must leave before it opens.
    pub locked_until: u8,
}

impl Door {
    /// A door on one `side` of `length` cells, from `start` going right or down.
    pub fn new(colour: Colour, start: Cell, side: Side, length: u8) -> Self {
        Self { colour, start, side, length, locked_until: 0 }
    }

    /// The cells of the board that it lies along, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (start, runs_down) = (self.start, self.side.direction().is_horizontal());
        let offset = move |step| if runs_down { Cell::new(0, step) } else { Cell::new(step, 0) };
        (0..self.length).map(move |step| start.plus(offset(step)))
    }
}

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
        Self::new(cell, direction.side()).normalised()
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

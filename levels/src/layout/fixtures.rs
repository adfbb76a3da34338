//! The things on a board that never move: doors, walls, holes, arrows, portals, paint and crates.

use super::{Cell, Colour, Conditions, Direction, Side};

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
    /// Until they hold, it takes nothing.
    pub conditions: Conditions,
    /// Whether it takes star pieces, as well as the others of its colour.
    pub has_star: bool,
}

impl Door {
    /// A door on one `side` of `length` cells, from `start` going right or down.
    pub fn new(colour: Colour, start: Cell, side: Side, length: u8) -> Self {
        Self { colour, start, side, length, conditions: Conditions::default(), has_star: false }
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

/// A cell that turns a sliding piece, if that has one cell and no axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Arrow {
    /// Where it is.
    pub cell: Cell,
    /// The way that the piece goes on.
    pub way: Direction,
}

impl Arrow {
    /// An arrow on `cell` that points this `way`.
    pub fn new(cell: Cell, way: Direction) -> Self {
        Self { cell, way }
    }
}

/// A cell that puts a sliding piece of one cell on another, where it stops. It leads one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Portal {
    /// Where it is.
    pub cell: Cell,
    /// Where it leads.
    pub to: Cell,
}

impl Portal {
    /// A portal from `cell` `to` another.
    pub fn new(cell: Cell, to: Cell) -> Self {
        Self { cell, to }
    }

    /// The one that would lead back.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::new(self.to, self.cell)
    }
}

/// A cell that only pieces of one colour may come to cover.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Paint {
    /// Where it is.
    pub cell: Cell,
    /// The colour of the pieces that may cross it.
    pub colour: Colour,
}

impl Paint {
    /// Paint of this `colour` on `cell`.
    pub fn new(cell: Cell, colour: Colour) -> Self {
        Self { cell, colour }
    }
}

/// A lid over some cells. Until it is open, nothing under it moves, and nothing enters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Crate {
    /// The cells that it covers.
    pub cells: Vec<Cell>,
    /// What it waits for, which is never a cycle. An open crate stays in its board's list.
    pub conditions: Conditions,
}

impl Crate {
    /// A crate over `cells` that is open while these `conditions` hold.
    pub fn new(cells: Vec<Cell>, conditions: Conditions) -> Self {
        Self { cells, conditions }
    }
}

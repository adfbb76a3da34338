//! The ways out of a board.

use super::Colour;
use crate::blocks::{Cell, Side};

/// An opening along one side of a run of cells, for the pieces of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

impl Door {
    /// A door on one `side` of `length` cells, from `start` going right or down.
    pub fn new(colour: Colour, start: Cell, side: Side, length: u8) -> Self {
        Self { colour, start, side, length }
    }

    /// The cells of the board that it lies along, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (start, runs_down) = (self.start, self.side.direction().is_horizontal());
        let offset = move |step| if runs_down { Cell::new(0, step) } else { Cell::new(step, 0) };
        (0..self.length).map(move |step| start.plus(offset(step)))
    }
}

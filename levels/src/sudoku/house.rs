//! Cells, and the rows, columns and boxes that they lie in.

use std::fmt;

/// One of the 81 cells. It displays as players write it: `r1c9` is the top right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index in reading order, if that is below 81.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// Its index in reading order, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 1 at the top.
    pub const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// Its column, from 1 at the left.
    pub const fn column(self) -> u8 {
        self.0 % 9 + 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

/// Nine cells that must all differ. They are numbered 0 to 26: boxes, then rows, then columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House(pub u8);

impl House {
    /// Its cells in reading order.
    pub const fn cells(self) -> [Cell; 9] {
        let (number, mut cells, mut place) = (self.0 % 9, [Cell(0); 9], 0);
        while place < 9 {
            cells[place as usize] = Cell(match self.0 / 9 {
                0 => (number / 3 * 3 + place / 3) * 9 + number % 3 * 3 + place % 3,
                1 => number * 9 + place,
                _ => place * 9 + number,
            });
            place += 1;
        }
        cells
    }

    /// `box`, `row` or `column`.
    pub fn noun(self) -> &'static str {
        ["box", "row", "column"][usize::from(self.0 / 9)]
    }

    /// Its number among the boxes, the rows or the columns, from 1. Boxes count in reading order.
    pub fn number(self) -> u8 {
        self.0 % 9 + 1
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun(), self.number())
    }
}

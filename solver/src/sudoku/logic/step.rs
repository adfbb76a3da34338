//! One deduction.

use slidegen_levels::sudoku::Cell;

use super::Technique;
use super::cells::{Cells, members};

/// One deduction: a digit to place, or pencil marks to remove. It displays as that, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) technique: Technique,
    /// A cell and a digit's index.
    pub(super) placed: Option<(usize, usize)>,
    /// The cells that lose each digit.
    pub(super) removed: [Cells; 9],
    /// The pattern's digits.
    pub(super) digits: u16,
    /// The pattern's cells, in up to two groups. Each technique's module says what they mean.
    pub(super) cells: [Cells; 2],
    /// The pattern's houses, as bits, in up to two groups.
    pub(super) houses: [u32; 2],
    /// The cells that complete a subset with a unique rectangle.
    pub(super) partners: Cells,
    /// The digits that a forcing chain places, in order.
    pub(super) chain: Vec<(usize, usize)>,
}

impl Step {
    pub(super) const EMPTY: Self = Self {
        technique: Technique::BoxSingle,
        placed: None,
        removed: [0; 9],
        digits: 0,
        cells: [0; 2],
        houses: [0; 2],
        partners: 0,
        chain: Vec::new(),
    };

    pub(super) fn placing(cell: usize, digit: usize) -> Self {
        Self { placed: Some((cell, digit)), ..Self::EMPTY }
    }

    /// The same step, with the pattern that is its reason.
    pub(super) fn because(self, digits: u16, cells: [Cells; 2], houses: [u32; 2]) -> Self {
        Self { digits, cells, houses, ..self }
    }

    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digit that it places, and where.
    pub fn placement(&self) -> Option<(Cell, u8)> {
        self.placed.map(|(index, digit)| (cell(index), digit as u8 + 1))
    }

    /// The pencil marks that it removes, other than those that its placement does.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let marks = |(digit, cells)| members(cells).map(move |index| (cell(index), digit));
        (1..).zip(self.removed).flat_map(marks)
    }

    /// The cells that its reason speaks of, for a game to light up.
    pub fn pattern(&self) -> impl Iterator<Item = Cell> + use<> {
        members(self.cells[0] | self.cells[1] | self.partners).map(cell)
    }
}

pub(super) fn cell(index: usize) -> Cell {
    Cell::new(index).expect("only 81 bits are ever set")
}

//! A set of cells, as one bit mask a row.

use super::{Cell, MAX_SIDE, Shape};

/// Cells of a board of any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u32; MAX_SIDE as usize]);

impl CellSet {
    /// Whether it has `cell`, which may lie off every board.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0
            .get(usize::from(cell.y))
            .is_some_and(|row| cell.x < MAX_SIDE && row >> cell.x & 1 != 0)
    }

    /// Adds `cells`.
    #[inline]
    pub fn insert(&mut self, cells: impl IntoIterator<Item = Cell>) {
        cells.into_iter().for_each(|cell| self.0[usize::from(cell.y)] |= 1 << cell.x);
    }

    /// Takes `cells` away.
    #[inline]
    pub fn remove(&mut self, cells: impl IntoIterator<Item = Cell>) {
        cells.into_iter().for_each(|cell| self.0[usize::from(cell.y)] &= !(1 << cell.x));
    }

    /// The cells that `other` has too.
    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }

    /// The number of its cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether it has no cell.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (y, mut row) in (0..).zip(self.0) {
            while row != 0 {
                cells.push(Cell::new(row.trailing_zeros() as u8, y));
                row &= row - 1;
            }
        }
        cells
    }

    /// The corners at which all of `shape` lies in the set.
    pub fn corners_for(&self, shape: &Shape) -> Self {
        let mut corners = [u32::MAX; MAX_SIDE as usize];
        for cell in shape.cells() {
            let rows = self.0[cell.y.into()..].iter().chain(std::iter::repeat(&0));
            corners.iter_mut().zip(rows).for_each(|(corners, row)| *corners &= row >> cell.x);
        }
        Self(corners)
    }

    /// The width and height of the rectangle around the cells.
    pub fn extent(&self) -> (u32, u32) {
        let length =
            |bits: u32| 32_u32.saturating_sub(bits.leading_zeros() + bits.trailing_zeros());
        let rows = self.0.iter().fold(0, |rows, &row| rows << 1 | u32::from(row != 0));
        (length(self.0.iter().fold(0, |columns, row| columns | row)), length(rows))
    }

    /// The groups of cells that touch side to side, in reading order of their first cells.
    pub fn groups(mut self) -> Vec<Vec<Cell>> {
        let mut groups = Vec::new();
        for seed in self.cells() {
            let (mut group, mut open) = (Vec::new(), vec![seed]);
            while let Some(cell) = open.pop() {
                if self.contains(cell) {
                    self.remove([cell]);
                    group.push(cell);
                    open.extend(cell.neighbours());
                }
            }
            groups.extend((!group.is_empty()).then_some(group));
        }
        groups
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.insert(cells);
        set
    }
}

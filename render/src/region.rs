//! A set of cells, and the places on it where marks belong.

use slidegen_levels::board::{Cell, Direction};

use crate::point::{Point, point};

/// The top-left corner of `cell`.
pub fn corner(cell: Cell) -> Point {
    point(cell.x.into(), cell.y.into())
}

pub fn centre(cell: Cell) -> Point {
    corner(cell) + point(0.5, 0.5)
}

/// One step in `direction`.
pub fn offset(direction: Direction) -> Point {
    let (x, y) = direction.offset();
    point(x.into(), y.into())
}

/// Any cells, connected or not.
#[derive(Clone, PartialEq)]
pub struct Region(Vec<Cell>);

impl Region {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        Self(cells)
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.binary_search(&cell).is_ok()
    }

    /// The next cell that way, if it belongs to the region.
    pub fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        cell.step(direction).filter(|&next| self.contains(next))
    }

    /// The first cell and the length of each unbroken row.
    pub fn rows(&self) -> impl Iterator<Item = (Cell, f32)> {
        let rows = self.0.chunk_by(|one, next| one.step(Direction::Right) == Some(*next));
        rows.map(|row| (row[0], row.len() as f32))
    }

    /// The top-left and bottom-right corners of the bounding box.
    pub fn bounds(&self) -> (Point, Point) {
        let nothing = (point(f32::MAX, f32::MAX), point(0.0, 0.0));
        self.0.iter().map(|&cell| corner(cell)).fold(nothing, |(low, high), Point { x, y }| {
            (point(low.x.min(x), low.y.min(y)), point(high.x.max(x + 1.0), high.y.max(y + 1.0)))
        })
    }

    /// The width and height, if the region is a full rectangle.
    pub fn rectangle(&self) -> Option<Point> {
        let (low, high) = self.bounds();
        Some(high - low).filter(|size| size.x * size.y == self.0.len() as f32)
    }

    /// The cell nearest to the centre of mass, which itself may lie outside the region.
    ///
    /// # Panics
    /// If the region is empty.
    pub fn middle_cell(&self) -> Cell {
        let sum = self.0.iter().fold(point(0.0, 0.0), |sum, &cell| sum + centre(cell));
        let distance = |&cell: &Cell| (centre(cell) * self.0.len() as f32 - sum).length();
        *self.0.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("there are cells")
    }

    /// Where to put a sign or a number, so that it looks centred and lies well inside the region.
    pub fn anchor(&self) -> Point {
        match self.rectangle() {
            Some(size) => self.bounds().0 + size * 0.5,
            None => centre(self.middle_cell()),
        }
    }

    /// The connected parts, in reading order.
    pub fn parts(&self) -> Vec<Self> {
        let mut left = self.0.clone();
        let mut parts = Vec::new();
        while !left.is_empty() {
            let mut part = vec![left.remove(0)];
            let mut done = 0;
            while let Some(&cell) = part.get(done) {
                for neighbour in cell.neighbours() {
                    if let Ok(index) = left.binary_search(&neighbour) {
                        part.push(left.remove(index));
                    }
                }
                done += 1;
            }
            parts.push(Self::new(part));
        }
        parts
    }
}

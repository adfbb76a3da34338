//! The outline of a piece, apart from where it stands.

use std::sync::Arc;

use super::Cell;

/// One or more cells, measured from the top-left corner of their bounding box. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    cells: Arc<[Cell]>,
    far_corner: Cell,
    connected: bool,
}

impl Shape {
    /// The shape of `cells` and the top-left corner of their bounding box; `None` without cells.
    /// A cell given twice counts once.
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Option<(Self, Cell)> {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let corner = Cell::new(cells.iter().map(|cell| cell.x).min()?, cells[0].y);
        let mut far_corner = Cell::new(0, 0);
        for cell in &mut cells {
            *cell = Cell::new(cell.x - corner.x, cell.y - corner.y);
            far_corner = Cell::new(far_corner.x.max(cell.x), cell.y);
        }
        let area = (usize::from(far_corner.x) + 1) * (usize::from(far_corner.y) + 1);
        let connected = cells.len() == area || is_connected(&cells);
        Some((Self { cells: cells.into(), far_corner, connected }, corner))
    }

    /// One cell.
    pub fn single() -> Self {
        Self { cells: [Cell::new(0, 0)].into(), far_corner: Cell::new(0, 0), connected: true }
    }

    /// A full rectangle; `None` if a side is 0.
    pub fn rectangle(width: u8, height: u8) -> Option<Self> {
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
        Self::of(cells).map(|(shape, _)| shape)
    }

    /// The cells, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells covered when the bounding box's top-left corner is on `corner`, in reading order.
    #[inline]
    pub fn at(&self, corner: Cell) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.cells.iter().map(move |&cell| corner.plus(cell))
    }

    /// The width of the bounding box.
    pub fn width(&self) -> u8 {
        self.far_corner.x.saturating_add(1)
    }

    /// The height of the bounding box.
    pub fn height(&self) -> u8 {
        self.far_corner.y.saturating_add(1)
    }

    /// Whether every cell is joined to the others through shared sides.
    pub fn is_connected(&self) -> bool {
        self.connected
    }

    /// Whether the shape fills its bounding box.
    pub fn is_rectangle(&self) -> bool {
        self.cells.len() == usize::from(self.width()) * usize::from(self.height())
    }
}

fn is_connected(sorted: &[Cell]) -> bool {
    let mut reached = vec![false; sorted.len()];
    let mut open = vec![0];
    reached[0] = true;
    while let Some(index) = open.pop() {
        for next in sorted[index].neighbours().filter_map(|cell| sorted.binary_search(&cell).ok()) {
            if !std::mem::replace(&mut reached[next], true) {
                open.push(next);
            }
        }
    }
    reached.iter().all(|&it| it)
}

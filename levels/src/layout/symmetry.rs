//! Mirror images and turns.

use super::{Axis, Cell, Direction, Move, Shape, Side};

/// One of the eight ways to mirror and turn a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirror_x: bool,
    mirror_y: bool,
    transpose: bool,
}

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            mirror_x: bits & 1 != 0,
            mirror_y: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// Where `cell` of a `width` × `height` rectangle goes.
    pub fn cell(self, cell: Cell, width: u8, height: u8) -> Cell {
        let x = if self.mirror_x { width - 1 - cell.x } else { cell.x };
        let y = if self.mirror_y { height - 1 - cell.y } else { cell.y };
        if self.transpose { Cell::new(y, x) } else { Cell::new(x, y) }
    }

    /// What `shape` becomes.
    pub fn shape(self, shape: &Shape) -> Shape {
        let cells =
            shape.cells().iter().map(|&cell| self.cell(cell, shape.width(), shape.height()));
        Shape::of(cells).expect("a shape has cells").0
    }

    /// What `axis` becomes.
    pub fn axis(self, axis: Axis) -> Axis {
        match axis {
            Axis::Horizontal if self.transpose => Axis::Vertical,
            Axis::Vertical if self.transpose => Axis::Horizontal,
            same => same,
        }
    }

    /// What `side` becomes.
    pub fn side(self, side: Side) -> Side {
        use Side::{Bottom, Left, Right, Top};
        let swap = |side, one, other, is_swapped: bool| match side {
            _ if is_swapped && side == one => other,
            _ if is_swapped && side == other => one,
            _ => side,
        };
        let mirrored = swap(swap(side, Left, Right, self.mirror_x), Top, Bottom, self.mirror_y);
        swap(swap(mirrored, Left, Top, self.transpose), Right, Bottom, self.transpose)
    }

    /// What `way` becomes.
    pub fn way(self, way: Direction) -> Direction {
        self.side(way.side()).direction()
    }

    /// What `played` becomes.
    pub fn moved(self, played: &Move) -> Move {
        let path = played.path.iter().map(|&way| self.way(way)).collect();
        Move { piece: played.piece.clone(), path }
    }

    /// What the width and the height of a rectangle become.
    pub fn size(self, width: u8, height: u8) -> (u8, u8) {
        if self.transpose { (height, width) } else { (width, height) }
    }
}

/// A [`Symmetry`] of a board of some size.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub symmetry: Symmetry,
    pub width: u8,
    pub height: u8,
}

impl Turn {
    pub fn cell(self, cell: Cell) -> Cell {
        self.symmetry.cell(cell, self.width, self.height)
    }

    pub fn cells(self, cells: &mut [Cell]) {
        cells.iter_mut().for_each(|cell| *cell = self.cell(*cell));
    }

    /// Where the corner of `shape` is afterwards, if it was on `corner`.
    pub fn corner(self, shape: &Shape, corner: Cell) -> Cell {
        // The places that a corner can take form a smaller rectangle.
        self.symmetry.cell(corner, self.width - shape.width() + 1, self.height - shape.height() + 1)
    }
}

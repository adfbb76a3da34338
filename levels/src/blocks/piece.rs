//! The things that move.

use super::{Cell, Direction, Shape};

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// The piece to bring to its goal, and the only one that may cover a gate.
    Ruby,
    /// A piece of connected cells.
    Diamond,
    /// A piece whose cells are not all connected. They move together.
    Opal,
}

crate::named!(PieceKind, "piece type", { Ruby => "ruby", Diamond => "diamond", Opal => "opal" });

impl PieceKind {
    /// The kind of a piece of this shape that is not the ruby.
    pub fn of(shape: &Shape) -> Self {
        if shape.is_connected() { Self::Diamond } else { Self::Opal }
    }
}

/// The ways that a piece may slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Any way.
    #[default]
    Both,
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
}

crate::named!(Axis, "axis", { Both => "both", Horizontal => "horizontal", Vertical => "vertical" });

impl Axis {
    /// Whether a piece on this axis may slide in `direction`.
    pub fn allows(self, direction: Direction) -> bool {
        self == Self::Both || (self == Self::Horizontal) == direction.is_horizontal()
    }
}

/// A rigid piece and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// The label that moves name it by.
    pub id: String,
    /// Ruby, diamond or opal.
    pub kind: PieceKind,
    /// The ways that it may slide.
    pub axis: Axis,
    /// Its outline.
    pub shape: Shape,
    /// Where the top-left corner of its bounding box is.
    pub corner: Cell,
    /// Where that corner must end, if it matters.
    pub goal: Option<Cell>,
}

impl Piece {
    /// A piece that slides any way and has no goal.
    pub fn new(id: impl Into<String>, kind: PieceKind, shape: Shape, corner: Cell) -> Self {
        Self { id: id.into(), kind, axis: Axis::Both, shape, corner, goal: None }
    }

    /// The cells that it covers, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.shape.at(self.corner)
    }

    /// The first cell that it covers, in reading order.
    pub fn first_cell(&self) -> Cell {
        self.corner.plus(self.shape.cells()[0])
    }

    /// Whether this is the ruby.
    pub fn is_ruby(&self) -> bool {
        self.kind == PieceKind::Ruby
    }
}

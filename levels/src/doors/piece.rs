//! The things that move, and leave.

use super::Colour;
use crate::blocks::{self, Axis, Cell, PieceKind, Shape};

/// A rigid piece and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// The label that moves name it by.
    pub id: String,
    /// The colour of the doors that let it out. Without one, it never leaves.
    pub colour: Option<Colour>,
    /// The ways that it may slide.
    pub axis: Axis,
    /// Its outline.
    pub shape: Shape,
    /// Where the top-left corner of its bounding box is.
    pub corner: Cell,
    /// How many more pieces must leave before it can move.
    pub locked_until: u8,
}

impl Piece {
    /// A piece that slides any way and is not locked.
    pub fn new(id: impl Into<String>, colour: Option<Colour>, shape: Shape, corner: Cell) -> Self {
        Self { id: id.into(), colour, axis: Axis::Both, shape, corner, locked_until: 0 }
    }

    /// The cells that it covers, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.shape.at(self.corner)
    }

    /// The first cell that it covers, in reading order.
    pub fn first_cell(&self) -> Cell {
        self.corner.plus(self.shape.cells()[0])
    }

    /// The block that slides as it does.
    pub fn as_block(&self) -> blocks::Piece {
        let kind = PieceKind::of(&self.shape);
        let block = blocks::Piece::new(&*self.id, kind, self.shape.clone(), self.corner);
        blocks::Piece { axis: self.axis, ..block }
    }
}

impl From<blocks::Piece> for Piece {
    /// A piece with no colour that slides as `block` does.
    fn from(block: blocks::Piece) -> Self {
        Self { axis: block.axis, ..Self::new(block.id, None, block.shape, block.corner) }
    }
}

//! The things that slide.

use super::Colour;
use crate::blocks::{self, Axis, Cell, PieceKind, Shape};

/// A rigid piece and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// The label that moves name it by.
    pub id: String,
    /// The colour of the holes that take it. With one, it must fall in.
    pub colour: Option<Colour>,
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
    /// A piece that slides any way, and has no colour and no goal.
    pub fn new(id: impl Into<String>, shape: Shape, corner: Cell) -> Self {
        Self { id: id.into(), colour: None, axis: Axis::Both, shape, corner, goal: None }
    }

    /// The cells that it covers, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.shape.at(self.corner)
    }

    /// The first cell that it covers, in reading order.
    pub fn first_cell(&self) -> Cell {
        self.corner.plus(self.shape.cells()[0])
    }

    /// Whether it has one cell, and so would fall into a hole.
    pub fn is_single(&self) -> bool {
        self.shape.cells().len() == 1
    }

    /// Whether it is only there to stop others, or to be in their way.
    pub fn is_stopper(&self) -> bool {
        self.goal.is_none() && self.colour.is_none()
    }

    /// A block of its shape, axis and goal, which is not the ruby.
    pub fn as_block(&self) -> blocks::Piece {
        let block = blocks::Piece::new(
            &*self.id,
            PieceKind::of(&self.shape),
            self.shape.clone(),
            self.corner,
        );
        blocks::Piece { axis: self.axis, goal: self.goal, ..block }
    }
}

impl From<blocks::Piece> for Piece {
    fn from(block: blocks::Piece) -> Self {
        Self {
            axis: block.axis,
            goal: block.goal,
            ..Self::new(block.id, block.shape, block.corner)
        }
    }
}

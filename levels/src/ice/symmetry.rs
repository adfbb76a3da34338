//! Mirror images and turns of a board.

use super::{Board, Piece, Wall};
use crate::blocks::Symmetry;

impl Board {
    /// The same puzzle, seen another way.
    #[must_use]
    #[doc(hidden)]
    pub fn seen_through(&self, symmetry: Symmetry) -> Self {
        let (floor, mut image) = (symmetry.layout(self.as_blocks()), self.0.clone());
        (image.width, image.height) = (floor.width, floor.height);
        (image.blockers, image.outside) = (floor.blockers, floor.outside);
        for (piece, block) in image.pieces.iter_mut().zip(floor.pieces) {
            *piece = Piece { colour: piece.colour.take(), ..block.into() };
        }
        let moved = |cell| symmetry.cell(cell, self.width, self.height);
        image
            .walls
            .iter_mut()
            .for_each(|it| *it = Wall::new(moved(it.cell), symmetry.side(it.side)));
        image.holes.iter_mut().for_each(|hole| hole.cell = moved(hole.cell));
        Self(image)
    }
}

//! Mirror images and turns of a board.

use super::Board;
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
            (piece.shape, piece.corner, piece.axis) = (block.shape, block.corner, block.axis);
        }
        for door in &mut image.doors {
            let cells = door.cells().map(|cell| symmetry.cell(cell, self.width, self.height));
            door.start = cells.min().expect("a door has cells");
            door.side = symmetry.side(door.side);
        }
        Self(image)
    }
}

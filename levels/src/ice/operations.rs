//! An ice board, as a [`Puzzle`](crate::Puzzle).

use super::Board;
use crate::blocks::Move;
use crate::operations::Operations;
use crate::{Bands, IllegalMove, ReplayError};

impl Operations for Board {
    type Solution = Vec<Move>;

    fn id(&self) -> String {
        Board::id(self)
    }

    fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    fn default_bands(&self) -> Option<Bands> {
        Some(Bands::of_ice(self))
    }

    fn after(&self, played: &[Move]) -> Result<Self, IllegalMove> {
        Board::after(self, played)
    }

    fn replay(&self, solution: &Self::Solution) -> Result<(), ReplayError> {
        Board::replay(self, solution)
    }

    fn length(solution: &Self::Solution) -> usize {
        solution.len()
    }
}

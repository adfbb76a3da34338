//! The givens of a Sudoku, as a [`Puzzle`](crate::Puzzle).

use super::Board;
use crate::blocks::Move;
use crate::operations::Operations;
use crate::{Bands, IllegalMove, ReplayError};

impl Operations for Board {
    type Solution = Board;

    const HAS_PAR: bool = false;

    fn id(&self) -> String {
        Board::id(self)
    }

    fn size(&self) -> (u8, u8) {
        (9, 9)
    }

    fn default_bands(&self) -> Option<Bands> {
        None
    }

    fn after(&self, played: &[Move]) -> Result<Self, IllegalMove> {
        match played {
            [] => Ok(*self),
            _ => Err(IllegalMove { number: 1, reason: "nothing slides in a Sudoku".into() }),
        }
    }

    fn replay(&self, solution: &Self::Solution) -> Result<(), ReplayError> {
        Board::replay(self, solution)
    }

    fn length(_: &Self::Solution) -> usize {
        0
    }
}

//! What the plain rules of any kind find wrong with a solution.

use crate::layout::Cell;

/// A move that the rules forbid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} is illegal: {reason}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place among the moves, from 1.
    pub number: usize,
    /// What is wrong with it, naming the piece.
    pub reason: String,
}

impl IllegalMove {
    /// The move with this `number`, which is illegal for this `reason`.
    pub fn new(number: usize, reason: String) -> Self {
        Self { number, reason }
    }
}

/// Why a list of moves is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// One of the moves cannot be made.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The moves can be made, but leave a piece off its goal.
    #[error("the moves end with piece {piece:?} off its goal")]
    Unfinished {
        /// The id of the first such piece.
        piece: String,
    },
    /// A Sudoku's answer leaves a cell empty, or changes a given.
    #[error("{reason}")]
    WrongAnswer {
        /// What is wrong, naming the cell.
        reason: String,
    },
    /// It is a solution for another kind of puzzle.
    #[error("it is for another kind of puzzle")]
    OtherKind,
    /// The moves can be made, but leave a coloured piece on the board.
    #[error("the moves end with piece {piece:?} still on the board")]
    Remaining {
        /// The id of the first such piece.
        piece: String,
    },
    /// The moves can be made, but leave a coin on the board.
    #[error("the moves end with the coin at {cell} not taken")]
    CoinLeft {
        /// Where the first such coin is.
        cell: Cell,
    },
}

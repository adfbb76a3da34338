//! A move in a puzzle of any kind.

use std::fmt;

use crate::board::Move;
use crate::sudoku;

/// What a player does, in a puzzle of any kind. It displays as
/// [`Game::read_moves`](crate::Game::read_moves) reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Sliding a piece along a path. A numbered tile's id is its number, and a tilt has an empty
    /// one.
    Slide(Move),
    /// Writing a digit in a cell, or rubbing one out with 0.
    Enter(sudoku::Cell, u8),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slide(tilt) if tilt.piece.is_empty() => f.write_str(&tilt.letters()),
            Self::Slide(slide) => write!(f, "{}:{}", slide.piece, slide.letters()),
            Self::Enter(cell, digit) => write!(f, "r{}c{}={digit}", cell.row(), cell.column()),
        }
    }
}

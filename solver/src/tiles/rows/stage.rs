//! What a run of moves is for, in words.

use std::fmt;
use std::ops::Range;

use slidegen_levels::board::Direction;

/// A solution, and the stages that it is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// All the moves.
    pub moves: Vec<Direction>,
    /// What each run of them is for, in order.
    pub stages: Vec<Stage>,
}

/// A run of moves with one purpose. It displays as that purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The indices of its moves in the solution.
    pub moves: Range<usize>,
    pub(super) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Fetch(u16),
    Home(u16, Line),
    Near(u16, Line),
    Finish([u16; 2], Line),
    LastThree,
    Blank,
}

/// A row or a column, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Row(usize),
    Column(usize),
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.task {
            Task::Fetch(tile) => write!(f, "Move the hole next to tile {tile}"),
            Task::Home(tile, line) => write!(f, "Walk tile {tile} to its place in {line}"),
            Task::Near(tile, line) => write!(f, "Walk tile {tile} toward the end of {line}"),
            Task::Finish([one, other], line) => {
                write!(f, "Finish {line} by turning tiles {one} and {other} in together")
            }
            Task::LastThree => f.write_str("Turn the last three tiles into place"),
            Task::Blank => f.write_str("Move the hole to its own place"),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {number}"),
            Self::Column(number) => write!(f, "column {number}"),
        }
    }
}

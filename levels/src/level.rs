//! A puzzle with all that a pack says about it.

use crate::{Bands, Extras, Grade, Stars, blocks};

/// What the player is given to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// A sliding-block puzzle.
    Blocks(blocks::Board),
}

impl Puzzle {
    /// Sixteen hex digits that depend on the puzzle alone, and never change.
    pub fn id(&self) -> String {
        match self {
            Self::Blocks(board) => board.id(),
        }
    }

    /// What counts as one move.
    pub fn metric(&self) -> blocks::Metric {
        match self {
            Self::Blocks(board) => board.metric,
        }
    }

    /// The same puzzle with its moves counted in `metric`.
    #[must_use]
    pub fn with_metric(self, metric: blocks::Metric) -> Self {
        match self {
            Self::Blocks(board) => Self::Blocks(board.with_metric(metric)),
        }
    }

    /// The bands that grade it where no others are asked for.
    pub fn default_bands(&self) -> Bands {
        Bands::of(self.metric())
    }

    /// The puzzle as it stands once the `played` moves are made under the plain rules.
    ///
    /// Any legal path is taken, even one that the metric counts as several moves.
    pub fn after(&self, played: &[blocks::Move]) -> Result<Self, blocks::IllegalMove> {
        match self {
            Self::Blocks(board) => {
                let moved = board.clone().with_metric(blocks::Metric::Drag).after(played)?;
                Ok(Self::Blocks(moved.with_metric(board.metric)))
            }
        }
    }

    /// Checks under the plain rules that `solution` is legal and solves the puzzle.
    pub fn replay(&self, solution: &Solution) -> Result<(), blocks::ReplayError> {
        match (self, solution) {
            (Self::Blocks(board), Solution::Blocks(moves)) => board.replay(moves),
        }
    }
}

/// A way to solve a [`Puzzle`] of the same kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The moves of a sliding-block puzzle.
    Blocks(Vec<blocks::Move>),
}

impl Solution {
    /// The number of moves.
    pub fn length(&self) -> u32 {
        match self {
            Self::Blocks(moves) => u32::try_from(moves.len()).unwrap_or(u32::MAX),
        }
    }
}

/// A puzzle with its name, par, grade and the rest.
///
/// The puzzle is always valid. In a level that was read from a file, the other fields are claims
/// until they are verified.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The id that the file brought, or else [`Puzzle::id`].
    pub id: String,
    /// A name for people.
    pub name: Option<String>,
    /// What there is to solve.
    pub puzzle: Puzzle,
    /// The fewest moves that solve it.
    pub par: Option<u32>,
    /// How hard it is.
    pub grade: Option<Grade>,
    /// The most moves that earn each number of stars.
    pub stars: Option<Stars>,
    /// A solution in `par` moves.
    pub solution: Option<Solution>,
    /// The path of its picture, from the pack's folder.
    pub thumbnail: Option<String>,
    /// The game's own keys.
    pub extras: Extras,
}

impl Level {
    /// A level of which nothing is known but the puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            id: puzzle.id(),
            name: None,
            puzzle,
            par: None,
            grade: None,
            stars: None,
            solution: None,
            thumbnail: None,
            extras: Extras::default(),
        }
    }

    /// How messages name this level, given its `number` in its file, from 1.
    pub fn label(&self, number: usize) -> LevelLabel {
        LevelLabel::new(number, Some(self.name.as_ref().unwrap_or(&self.id).clone()))
    }
}

impl From<blocks::Board> for Level {
    fn from(board: blocks::Board) -> Self {
        Self::new(Puzzle::Blocks(board))
    }
}

/// Which level a message is about. It displays as `level 12 "Huarong Dao"`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelLabel {
    /// Its place in its file, from 1.
    pub number: usize,
    /// Its name, or else its id, where either is known.
    pub title: Option<String>,
}

impl LevelLabel {
    pub(crate) fn new(number: usize, title: Option<String>) -> Self {
        Self { number, title }
    }
}

impl std::fmt::Display for LevelLabel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "level {}", self.number)?;
        self.title.as_ref().map_or(Ok(()), |title| write!(f, " {title:?}"))
    }
}

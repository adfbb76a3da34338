//! Puzzles and solutions of every kind.

use crate::blocks::{self, Direction, Metric};
use crate::{Bands, IllegalMove, ReplayError, sudoku, tiles};

/// The kinds of puzzle, as a level's `kind` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Sliding blocks.
    Blocks,
    /// Numbered tiles.
    Tiles,
    /// Sudoku.
    Sudoku,
}

crate::named!(Kind, "kind", { Blocks => "blocks", Tiles => "tiles", Sudoku => "sudoku" });

impl Kind {
    /// Whether it is solved in moves, and so has a par, stars and grade bands.
    pub fn has_par(self) -> bool {
        self != Self::Sudoku
    }

    /// Whether its moves can be counted in more than one [`Metric`].
    pub fn has_metric(self) -> bool {
        self == Self::Blocks
    }
}

/// What the player is given to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// A sliding-block puzzle.
    Blocks(blocks::Board),
    /// A numbered tile puzzle.
    Tiles(tiles::Board),
    /// The givens of a Sudoku.
    Sudoku(sudoku::Board),
}

/// A [`Puzzle`] as slidegen's own crates match it, so that a new kind cannot be overlooked.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "the variants are those of Puzzle")]
pub enum View<'a> {
    Blocks(&'a blocks::Board),
    Tiles(&'a tiles::Board),
    Sudoku(&'a sudoku::Board),
}

impl Puzzle {
    /// Sixteen hex digits that depend on the puzzle alone, and never change.
    pub fn id(&self) -> String {
        match self {
            Self::Blocks(board) => board.id(),
            Self::Tiles(board) => board.id(),
            Self::Sudoku(board) => board.id(),
        }
    }

    /// Which kind of puzzle it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Blocks(_) => Kind::Blocks,
            Self::Tiles(_) => Kind::Tiles,
            Self::Sudoku(_) => Kind::Sudoku,
        }
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> (u8, u8) {
        match self {
            Self::Blocks(board) => (board.width, board.height),
            Self::Tiles(board) => (board.width(), board.height()),
            Self::Sudoku(_) => (9, 9),
        }
    }

    /// The board, if this is a sliding-block puzzle.
    pub fn blocks(&self) -> Option<&blocks::Board> {
        if let Self::Blocks(board) = self { Some(board) } else { None }
    }

    /// The board, if this is a tile puzzle.
    pub fn tiles(&self) -> Option<&tiles::Board> {
        if let Self::Tiles(board) = self { Some(board) } else { None }
    }

    /// The givens, if this is a Sudoku.
    pub fn sudoku(&self) -> Option<&sudoku::Board> {
        if let Self::Sudoku(board) = self { Some(board) } else { None }
    }

    /// Internal to slidegen, and no part of its promised API.
    #[doc(hidden)]
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Blocks(board) => View::Blocks(board),
            Self::Tiles(board) => View::Tiles(board),
            Self::Sudoku(board) => View::Sudoku(board),
        }
    }

    /// What counts as one move. Only sliding blocks have a choice.
    pub fn metric(&self) -> Option<Metric> {
        self.blocks().map(|board| board.metric)
    }

    /// The same puzzle with its moves counted in `metric`, if it has a [metric](Self::metric).
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        match self {
            Self::Blocks(board) => Self::Blocks(board.with_metric(metric)),
            other => other,
        }
    }

    /// The bands that grade it where no others are asked for. A Sudoku has no par, and so none.
    pub fn default_bands(&self) -> Option<Bands> {
        match self {
            Self::Blocks(board) => Some(Bands::of(board.metric)),
            Self::Tiles(board) => Some(Bands::of_tiles(board.width(), board.height())),
            Self::Sudoku(_) => None,
        }
    }

    /// The puzzle as it stands once the `played` moves are made under the plain rules.
    ///
    /// Any legal path is taken, even one that the metric counts as several moves. A tile's id is its
    /// number.
    pub fn after(&self, played: &[blocks::Move]) -> Result<Self, IllegalMove> {
        match self {
            Self::Blocks(board) => {
                let moved = board.clone().with_metric(Metric::Drag).after(played)?;
                Ok(Self::Blocks(moved.with_metric(board.metric)))
            }
            Self::Tiles(board) => board.after_named(played).map(Self::Tiles),
            Self::Sudoku(_) if played.is_empty() => Ok(self.clone()),
            Self::Sudoku(_) => {
                Err(IllegalMove { number: 1, reason: "nothing slides in a Sudoku".into() })
            }
        }
    }

    /// Checks under the plain rules that `solution` is legal and solves the puzzle.
    pub fn replay(&self, solution: &Solution) -> Result<(), ReplayError> {
        match self {
            Self::Blocks(board) => board.replay(solution.blocks().ok_or(ReplayError::OtherKind)?),
            Self::Tiles(board) => board.replay(solution.tiles().ok_or(ReplayError::OtherKind)?),
            Self::Sudoku(board) => board.replay(solution.sudoku().ok_or(ReplayError::OtherKind)?),
        }
    }
}

/// A way to solve a [`Puzzle`] of the same kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// The moves of a sliding-block puzzle.
    Blocks(Vec<blocks::Move>),
    /// The way that each tile goes, in turn, into the blank.
    Tiles(Vec<Direction>),
    /// The filled grid of a Sudoku.
    Sudoku(sudoku::Board),
}

impl Solution {
    /// The number of moves. A Sudoku has none.
    pub fn length(&self) -> u32 {
        let moves = match self {
            Self::Blocks(moves) => moves.len(),
            Self::Tiles(moves) => moves.len(),
            Self::Sudoku(_) => 0,
        };
        u32::try_from(moves).unwrap_or(u32::MAX)
    }

    /// The moves, if this solves a sliding-block puzzle.
    pub fn blocks(&self) -> Option<&[blocks::Move]> {
        if let Self::Blocks(moves) = self { Some(moves) } else { None }
    }

    /// The moves, if this solves a tile puzzle.
    pub fn tiles(&self) -> Option<&[Direction]> {
        if let Self::Tiles(moves) = self { Some(moves) } else { None }
    }

    /// The filled grid, if this solves a Sudoku.
    pub fn sudoku(&self) -> Option<&sudoku::Board> {
        if let Self::Sudoku(answer) = self { Some(answer) } else { None }
    }
}

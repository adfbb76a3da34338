//! Puzzles and solutions of every kind.

use crate::board::{Board, Direction, Metric, Move};
use crate::{Bands, Grade, IllegalMove, Kind, ReplayError, sudoku, tiles};

/// What the player is given to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "most puzzles are boards, so a box would save little")]
pub enum Puzzle {
    /// A block, door or ice puzzle.
    Board(Board),
    /// A numbered tile puzzle.
    Tiles(tiles::Board),
    /// The givens of a Sudoku.
    Sudoku(sudoku::Board),
}

/// A way to solve a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The moves of a block, door or ice puzzle.
    Moves(Vec<Move>),
    /// The way that each tile goes, in turn, into the blank.
    Tiles(Vec<Direction>),
    /// The filled grid of a Sudoku.
    Sudoku(sudoku::Board),
}

impl Puzzle {
    /// Sixteen hex digits that depend on the puzzle alone, and never change.
    pub fn id(&self) -> String {
        match self {
            Self::Board(board) => board.id(),
            Self::Tiles(board) => board.id(),
            Self::Sudoku(givens) => givens.id(),
        }
    }

    /// Which kind of puzzle it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Board(board) => board.kind,
            Self::Tiles(_) => Kind::Tiles,
            Self::Sudoku(_) => Kind::Sudoku,
        }
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> (u8, u8) {
        match self {
            Self::Board(board) => (board.width, board.height),
            Self::Tiles(board) => (board.width(), board.height()),
            Self::Sudoku(_) => (9, 9),
        }
    }

    /// What counts as one move. Tiles, ice and Sudoku have no choice.
    pub fn metric(&self) -> Option<Metric> {
        self.board().filter(|board| board.kind.has_metric()).map(|board| board.metric)
    }

    /// The same puzzle with its moves counted in `metric`, if its kind [allows](Kind::metrics) that.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        match self {
            Self::Board(board) => Self::Board(board.with_metric(metric)),
            other => other,
        }
    }

    /// The bands that grade it where no others are asked for. A Sudoku has no par, and so none.
    pub fn default_bands(&self) -> Option<Bands> {
        match self {
            Self::Board(board) => Some(match board.kind {
                Kind::Doors => Bands::of_detours(),
                Kind::Ice => Bands::of_ice(board),
                _ => Bands::of(board.metric),
            }),
            Self::Tiles(board) => Some(Bands::of_tiles(board.width(), board.height())),
            Self::Sudoku(_) => None,
        }
    }

    /// What its bands measure, given its `par`: the detours of a door puzzle, and else par itself.
    pub fn difficulty(&self, par: u32) -> u32 {
        self.board_of(Kind::Doors).map_or(par, |board| board.detours(par))
    }

    /// Its grade, given its `par`.
    pub fn grade(&self, par: u32, bands: Bands) -> Grade {
        bands.grade(self.difficulty(par))
    }

    /// The puzzle as it stands once the `played` moves are made under the plain rules.
    ///
    /// Any legal path is taken, even one that the metric counts as several moves. A tile's id is
    /// its number. On ice, each path is one whole slide.
    pub fn after(&self, played: &[Move]) -> Result<Self, IllegalMove> {
        match self {
            Self::Board(board) => {
                let dragged = board.clone().with_metric(Metric::Drag).after(played)?;
                Ok(Self::Board(dragged.with_metric(board.metric)))
            }
            Self::Tiles(board) => board.after_named(played).map(Self::Tiles),
            Self::Sudoku(_) if played.is_empty() => Ok(self.clone()),
            Self::Sudoku(_) => Err(IllegalMove::new(1, "nothing slides in a Sudoku".into())),
        }
    }

    /// Checks under the plain rules that `solution` is legal and solves the puzzle.
    pub fn replay(&self, solution: &Solution) -> Result<(), ReplayError> {
        match (self, solution) {
            (Self::Board(board), Solution::Moves(moves)) => board.replay(moves),
            (Self::Tiles(board), Solution::Tiles(moves)) => board.replay(moves),
            (Self::Sudoku(givens), Solution::Sudoku(answer)) => givens.replay(answer),
            _ => Err(ReplayError::OtherKind),
        }
    }

    /// Why it has no solution, if that is plain without a search.
    pub fn why_unsolvable(&self) -> Option<String> {
        self.board()?.why_unsolvable()
    }

    /// Says so if it gives the player nothing to do.
    pub(crate) fn lacks_aim(&self) -> Option<String> {
        self.board()?.lacks_aim()
    }

    /// The board, if this is a block, door or ice puzzle.
    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    /// The board, if it is of this `kind`.
    pub fn board_of(&self, kind: Kind) -> Option<&Board> {
        self.board().filter(|board| board.kind == kind)
    }

    /// The board, if this is a tile puzzle.
    pub fn tiles(&self) -> Option<&tiles::Board> {
        if let Self::Tiles(board) = self { Some(board) } else { None }
    }

    /// The givens, if this is a Sudoku.
    pub fn sudoku(&self) -> Option<&sudoku::Board> {
        if let Self::Sudoku(board) = self { Some(board) } else { None }
    }
}

impl Solution {
    /// The number of moves. A Sudoku has none.
    pub fn length(&self) -> u32 {
        let moves = match self {
            Self::Moves(moves) => moves.len(),
            Self::Tiles(moves) => moves.len(),
            Self::Sudoku(_) => 0,
        };
        u32::try_from(moves).unwrap_or(u32::MAX)
    }

    /// The moves, if this solves a block, door or ice puzzle.
    pub fn moves(&self) -> Option<&[Move]> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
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

//! Puzzles and solutions of every kind, and the one place that lists the kinds.

use crate::blocks::{self, Direction, Metric};
use crate::operations::Operations;
use crate::{Bands, Grade, IllegalMove, Level, ReplayError, doors, ice, sudoku, tiles};

/// Defines the enums that have a variant for each kind, and hands their methods to the
/// [`Operations`] of its board. Each kind comes with the documentation of its three variants.
macro_rules! kinds {
    ($(
        #[$kind_doc:meta] $kind:ident = $name:literal,
        #[$board_doc:meta] $board:ty,
        #[$solution_doc:meta] $solution:ty;
    )+) => {
        /// The kinds of puzzle, as a level's `kind` names them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[$kind_doc] $kind,)+
        }

        crate::named!(Kind, "kind", { $($kind => $name),+ });

        /// What the player is given to solve.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Puzzle {
            $(#[$board_doc] $kind($board),)+
        }

        /// A way to solve a [`Puzzle`] of the same kind.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Solution {
            $(#[$solution_doc] $kind($solution),)+
        }

        /// A [`Kind`] as slidegen's own crates match it, so that a new one cannot be overlooked.
        #[derive(Clone, Copy)]
        pub enum KindView {
            $(#[$kind_doc] $kind,)+
        }

        /// A [`Puzzle`] as slidegen's own crates match it, so that a new kind cannot be overlooked.
        #[derive(Clone, Copy)]
        pub enum View<'a> {
            $(#[$board_doc] $kind(&'a $board),)+
        }

        impl Kind {
            /// Whether it is solved in moves, and so has a par, stars and grade bands.
            pub fn has_par(self) -> bool {
                match self { $(Self::$kind => <$board>::HAS_PAR,)+ }
            }

            /// Whether its moves can be counted in more than one [`Metric`].
            pub fn has_metric(self) -> bool {
                !self.metrics().is_empty()
            }

            /// The ways to count its moves, if there is a choice.
            pub fn metrics(self) -> &'static [Metric] {
                match self { $(Self::$kind => <$board>::METRICS,)+ }
            }

            /// Internal to slidegen, and no part of its promised API.
            #[doc(hidden)]
            pub fn view(self) -> KindView {
                match self { $(Self::$kind => KindView::$kind,)+ }
            }
        }

        impl Puzzle {
            /// Sixteen hex digits that depend on the puzzle alone, and never change.
            pub fn id(&self) -> String {
                match self { $(Self::$kind(board) => Operations::id(board),)+ }
            }

            /// Which kind of puzzle it is.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$kind(_) => Kind::$kind,)+ }
            }

            /// Its width and height, in cells.
            pub fn size(&self) -> (u8, u8) {
                match self { $(Self::$kind(board) => Operations::size(board),)+ }
            }

            /// Internal to slidegen, and no part of its promised API.
            #[doc(hidden)]
            pub fn view(&self) -> View<'_> {
                match self { $(Self::$kind(board) => View::$kind(board),)+ }
            }

            /// What counts as one move. Tiles, ice and Sudoku have no choice.
            pub fn metric(&self) -> Option<Metric> {
                match self { $(Self::$kind(board) => Operations::metric(board),)+ }
            }

            /// The same puzzle with its moves counted in `metric`, if its kind
            /// [allows](Kind::metrics) that.
            #[must_use]
            pub fn with_metric(self, metric: Metric) -> Self {
                match self {
                    $(Self::$kind(board) => Self::$kind(Operations::with_metric(board, metric)),)+
                }
            }

            /// The bands that grade it where no others are asked for. A Sudoku has no par, and so
            /// none.
            pub fn default_bands(&self) -> Option<Bands> {
                match self { $(Self::$kind(board) => Operations::default_bands(board),)+ }
            }

            /// What its bands measure, given its `par`: the detours of a door puzzle, and else par
            /// itself.
            pub fn difficulty(&self, par: u32) -> u32 {
                match self { $(Self::$kind(board) => Operations::difficulty(board, par),)+ }
            }

            /// The puzzle as it stands once the `played` moves are made under the plain rules.
            ///
            /// Any legal path is taken, even one that the metric counts as several moves. A tile's
            /// id is its number. On ice, each path is one whole slide.
            pub fn after(&self, played: &[blocks::Move]) -> Result<Self, IllegalMove> {
                match self {
                    $(Self::$kind(board) => Operations::after(board, played).map(Self::$kind),)+
                }
            }

            /// Checks under the plain rules that `solution` is legal and solves the puzzle.
            pub fn replay(&self, solution: &Solution) -> Result<(), ReplayError> {
                match (self, solution) {
                    $((Self::$kind(board), Solution::$kind(it)) => Operations::replay(board, it),)+
                    _ => Err(ReplayError::OtherKind),
                }
            }
        }

        impl Solution {
            /// The number of moves. A Sudoku has none.
            pub fn length(&self) -> u32 {
                let moves = match self { $(Self::$kind(it) => <$board>::length(it),)+ };
                u32::try_from(moves).unwrap_or(u32::MAX)
            }
        }

        $(impl From<$board> for Level {
            fn from(board: $board) -> Self {
                Self::new(Puzzle::$kind(board))
            }
        })+
    };
}

kinds! {
    /// Sliding blocks.
    Blocks = "blocks",
    /// A sliding-block puzzle.
    blocks::Board,
    /// The moves of a sliding-block puzzle.
    Vec<blocks::Move>;

    /// Numbered tiles.
    Tiles = "tiles",
    /// A numbered tile puzzle.
    tiles::Board,
    /// The way that each tile goes, in turn, into the blank.
    Vec<Direction>;

    /// Sudoku.
    Sudoku = "sudoku",
    /// The givens of a Sudoku.
    sudoku::Board,
    /// The filled grid of a Sudoku.
    sudoku::Board;

    /// Coloured pieces that leave through doors.
    Doors = "doors",
    /// A door puzzle.
    doors::Board,
    /// The moves of a door puzzle.
    Vec<blocks::Move>;

    /// Pieces that slide until they hit something.
    Ice = "ice",
    /// An ice puzzle.
    ice::Board,
    /// The moves of an ice puzzle. A tilt has an empty text for its piece.
    Vec<blocks::Move>;
}

impl Kind {
    /// How a message names any level of this kind.
    pub(crate) fn a_level(self) -> String {
        format!("{} {self} level", if self == Self::Ice { "an" } else { "a" })
    }
}

impl Puzzle {
    /// Says so if it gives the player nothing to do.
    pub(crate) fn lacks_aim(&self) -> Option<String> {
        let cause = match self {
            Self::Doors(board) if board.is_solved() => "no piece has a colour, so none must leave",
            Self::Ice(board) if board.pieces.iter().all(ice::Piece::is_stopper) => {
                "no piece has a goal or a colour; in a picture, R is the piece and * its goal"
            }
            _ => return None,
        };
        Some(format!("there is nothing to do: {cause}"))
    }

    /// Why it has no solution, if that is plain without a search.
    pub fn why_unsolvable(&self) -> Option<String> {
        match self {
            Self::Blocks(board) => board.why_unsolvable(),
            Self::Doors(board) => board.why_unsolvable(),
            Self::Ice(board) => board.why_unsolvable(),
            _ => None,
        }
    }

    /// Its grade, given its `par`.
    pub fn grade(&self, par: u32, bands: Bands) -> Grade {
        bands.grade(self.difficulty(par))
    }

    /// The board, if this is a sliding-block puzzle.
    pub fn blocks(&self) -> Option<&blocks::Board> {
        if let Self::Blocks(board) = self { Some(board) } else { None }
    }

    /// The board, if this is a door puzzle.
    pub fn doors(&self) -> Option<&doors::Board> {
        if let Self::Doors(board) = self { Some(board) } else { None }
    }

    /// The board, if this is an ice puzzle.
    pub fn ice(&self) -> Option<&ice::Board> {
        if let Self::Ice(board) = self { Some(board) } else { None }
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
    /// The moves, if this solves a sliding-block puzzle.
    pub fn blocks(&self) -> Option<&[blocks::Move]> {
        if let Self::Blocks(moves) = self { Some(moves) } else { None }
    }

    /// The moves, if this solves a door puzzle.
    pub fn doors(&self) -> Option<&[blocks::Move]> {
        if let Self::Doors(moves) = self { Some(moves) } else { None }
    }

    /// The moves, if this solves an ice puzzle.
    pub fn ice(&self) -> Option<&[blocks::Move]> {
        if let Self::Ice(moves) = self { Some(moves) } else { None }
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

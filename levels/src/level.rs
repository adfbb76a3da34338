//! A puzzle with all that a pack says about it.

use std::collections::BTreeSet;

use crate::board::Board;
use crate::{Date, Extras, Grade, PlayLimits, Puzzle, Solution, Stars, sudoku, tiles};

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
    /// The name of its [chapter](crate::Pack::chapters).
    pub chapter: Option<String>,
    /// The day on which it is the daily puzzle.
    pub date: Option<Date>,
    /// What there is to solve.
    pub puzzle: Puzzle,
    /// The fewest moves that solve it.
    pub par: Option<u32>,
    /// The moves in its solution, where that is not proven shortest.
    pub length: Option<u32>,
    /// Beside a `length`, the number of moves that no solution is shorter than.
    pub at_least: Option<u32>,
    /// How hard it is.
    pub grade: Option<Grade>,
    /// The most moves that earn each number of stars.
    pub stars: Option<Stars>,
    /// The most moves and seconds that a player may take.
    pub limits: PlayLimits,
    /// What a designer has set, and so does not follow from its par.
    pub pinned: BTreeSet<Pin>,
    /// A solution in `par` moves, or else in `length`; or a Sudoku's answer.
    pub solution: Option<Solution>,
    /// The path of its picture, from the pack's folder.
    pub thumbnail: Option<String>,
    /// The game's own keys.
    pub extras: Extras,
}

/// A value of a level that can be pinned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Pin {
    /// Its grade.
    Grade,
    /// Its stars.
    Stars,
    /// Its limits, of moves and of time.
    Limits,
}

crate::named!(Pin, "value to pin", { Grade => "grade", Stars => "stars", Limits => "limits" });

impl Level {
    /// A level of which nothing is known but the puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            id: puzzle.id(),
            name: None,
            chapter: None,
            date: None,
            puzzle,
            par: None,
            length: None,
            at_least: None,
            grade: None,
            stars: None,
            limits: PlayLimits::default(),
            pinned: BTreeSet::new(),
            solution: None,
            thumbnail: None,
            extras: Extras::default(),
        }
    }

    /// Its par, or else its length.
    pub fn par_or_length(&self) -> Option<u32> {
        self.par.or(self.length)
    }

    /// The moves that its grade and stars follow: its par, or else its length. A tile puzzle's
    /// length counts only beside a lower bound. Without one it may be many times the par.
    pub fn graded_moves(&self) -> Option<u32> {
        let is_close = self.at_least.is_some() || self.puzzle.board().is_some();
        self.par.or(self.length.filter(|_| is_close))
    }

    /// Its grade if that is pinned, and else the one that has been `worked_out` for it.
    pub fn grade_or(&self, worked_out: Option<Grade>) -> Option<Grade> {
        self.grade.filter(|_| self.pinned.contains(&Pin::Grade)).or(worked_out)
    }

    /// As [`Self::grade_or`], for its stars.
    pub fn stars_or(&self, worked_out: Option<Stars>) -> Option<Stars> {
        self.stars.filter(|_| self.pinned.contains(&Pin::Stars)).or(worked_out)
    }

    /// As [`Self::grade_or`], for its limits. One that is not worked out stays, pinned or not.
    pub fn limits_or(&self, worked_out: PlayLimits) -> PlayLimits {
        let PlayLimits { moves, seconds } = match self.pinned.contains(&Pin::Limits) {
            true => PlayLimits::default(),
            false => worked_out,
        };
        PlayLimits { moves: moves.or(self.limits.moves), seconds: seconds.or(self.limits.seconds) }
    }

    /// Whether the game has left the keys `length` and `at_least` to slidegen.
    pub fn can_hold_length(&self) -> bool {
        self.extras.lacks("length") && self.extras.lacks("at_least")
    }

    /// What its grade follows from: its detours if it has doors, and else its par or length.
    pub fn difficulty(&self) -> Option<u32> {
        self.par_or_length().map(|moves| self.puzzle.difficulty(moves))
    }

    /// How messages name this level, given its `number` in its file, from 1.
    pub fn label(&self, number: usize) -> LevelLabel {
        LevelLabel::new(number, Some(self.name.as_ref().unwrap_or(&self.id).clone()))
    }
}

impl From<Board> for Level {
    fn from(board: Board) -> Self {
        Self::new(Puzzle::Board(board))
    }
}

impl From<tiles::Board> for Level {
    fn from(board: tiles::Board) -> Self {
        Self::new(Puzzle::Tiles(board))
    }
}

impl From<sudoku::Board> for Level {
    fn from(board: sudoku::Board) -> Self {
        Self::new(Puzzle::Sudoku(board))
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

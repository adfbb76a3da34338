//! All that a verifier can find.

use crate::sudoku::{Cell, Technique};
use crate::tiles::Parity;
use crate::{Grade, ReplayError, Stars};

/// Something that a valid level gets wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// No moves solve it.
    #[error("it has no solution")]
    Unsolvable,
    /// No moves solve it, for this plain reason.
    #[error("it has no solution: {0}")]
    UnsolvableBecause(String),
    /// No moves solve it, since its tiles stand in the wrong parity.
    #[error("it has no solution: {0}")]
    WrongParity(Parity),
    /// Its par is not the fewest moves.
    #[error("its par is {claimed}, but the fewest moves are {proven}")]
    WrongPar {
        /// The level's par.
        claimed: u32,
        /// The length of a shortest solution.
        proven: u32,
    },
    /// The fewest moves are not known, but are more than its par.
    #[error("its par is {claimed}, but any solution takes at least {at_least} moves")]
    ParTooLow {
        /// The level's par.
        claimed: u32,
        /// No solution is shorter than this.
        at_least: u32,
    },
    /// The fewest moves are not known, but are fewer than its par.
    #[error("its par is {claimed}, but a solution of {found} moves was found")]
    ParTooHigh {
        /// The level's par.
        claimed: u32,
        /// The length of some solution.
        found: u32,
    },
    /// It says both that its solution is proven shortest, and that it is not.
    #[error("it has both a par and a length; keep the par if that is the fewest moves")]
    ParAndLength,
    /// Its length is not that of its moves.
    #[error("its length is {claimed}, but its solution has {moves} moves")]
    WrongLength {
        /// The level's length.
        claimed: u32,
        /// The number of moves in its solution.
        moves: u32,
    },
    /// It gives no moves, and a length that no solution has.
    #[error("its length is {0}, but no solution has that many moves")]
    ImpossibleLength(u32),
    /// Its solution breaks the rules, or does not reach the goals.
    #[error("its solution fails: {0}")]
    BadSolution(ReplayError),
    /// Its solution is not as long as its par.
    #[error("its solution's length is {length}, but its par is {par}")]
    SolutionLength {
        /// The number of moves in the solution.
        length: u32,
        /// The level's par, or the proven one if it gives none.
        par: u32,
    },
    /// Three stars ask for fewer moves than par.
    #[error("three stars allow no more moves than {three}, but its par is {par}")]
    StarsBelowPar {
        /// The most moves for three stars.
        three: u32,
        /// The level's par, or the proven one if it gives none.
        par: u32,
    },
    /// Fewer stars allow fewer moves.
    #[error("its stars are out of order: three at {}, two at {}, one at {}", .0.three, .0.two, .0.one)]
    StarsOutOfOrder(Stars),
    /// A Sudoku's grid cannot be filled.
    #[error("it has no answer")]
    NoAnswer,
    /// A Sudoku's grid can be filled in more than one way.
    #[error("it has several answers: {cell} can be {} or {}", digits[0], digits[1])]
    SeveralAnswers {
        /// A cell in which two of them differ.
        cell: Cell,
        /// What they have there.
        digits: [u8; 2],
    },
    /// A Sudoku's answer leaves a cell empty, or changes a given.
    #[error("its answer is wrong: {0}")]
    WrongAnswer(ReplayError),
    /// A Sudoku's grade is not that of the hardest technique that it needs.
    #[error("its grade is {claimed}, but its hardest technique, {technique}, is {}", technique.grade())]
    WrongGrade {
        /// The level's grade.
        claimed: Grade,
        /// The hardest technique that it needs.
        technique: Technique,
    },
    /// An earlier level has the same id.
    #[error("its id {id:?} is also that of level {first}")]
    RepeatedId {
        /// The id.
        id: String,
        /// The number of the first level with it.
        first: usize,
    },
    /// An earlier level has the same id and the same puzzle.
    #[error("its id {id:?} is also that of level {first}, which it repeats")]
    RepeatedLevel {
        /// The id.
        id: String,
        /// The number of the earlier level.
        first: usize,
    },
    /// Its thumbnail's path names no file within the pack's folder.
    #[error("its thumbnail {0:?} is missing from the pack's folder")]
    MissingThumbnail(String),
}

impl Fault {
    /// A name for its kind that will not change, as in `wrong_par`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unsolvable | Self::UnsolvableBecause(_) => "unsolvable",
            Self::WrongParity(_) => "wrong_parity",
            Self::WrongPar { .. } => "wrong_par",
            Self::ParTooLow { .. } => "par_too_low",
            Self::ParTooHigh { .. } => "par_too_high",
            Self::ParAndLength => "par_and_length",
            Self::WrongLength { .. } => "wrong_length",
            Self::ImpossibleLength(_) => "impossible_length",
            Self::BadSolution(_) => "bad_solution",
            Self::SolutionLength { .. } => "solution_length",
            Self::StarsBelowPar { .. } => "stars_below_par",
            Self::StarsOutOfOrder(_) => "stars_out_of_order",
            Self::NoAnswer => "no_answer",
            Self::SeveralAnswers { .. } => "several_answers",
            Self::WrongAnswer(_) => "wrong_answer",
            Self::WrongGrade { .. } => "wrong_grade",
            Self::RepeatedId { .. } => "repeated_id",
            Self::RepeatedLevel { .. } => "repeated_level",
            Self::MissingThumbnail(_) => "missing_thumbnail",
        }
    }
}

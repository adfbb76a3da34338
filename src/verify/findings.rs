//! What verifying finds.

use serde::Serialize;

use crate::keys::Keys;
use crate::{InvalidLevel, LevelLabel, Status};

/// Something that a valid level gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// No moves solve it.
    Unsolvable,
    /// No moves solve it, since its tiles stand in the wrong parity.
    WrongParity,
    /// Its par is not the fewest moves.
    WrongPar,
    /// The fewest moves are not known, but are more than its par.
    ParTooLow,
    /// The fewest moves are not known, but are fewer than its par.
    ParTooHigh,
    /// It says both that its solution is proven shortest, and that it is not.
    ParAndLength,
    /// Its length is not that of its moves.
    WrongLength,
    /// It gives no moves, and a length that no solution has.
    ImpossibleLength,
    /// Some solution has fewer moves than its `at_least`.
    WrongBound,
    /// Its solution breaks the rules, or does not reach the goals.
    BadSolution,
    /// Its solution is not as long as its par.
    SolutionLength,
    /// Three stars ask for fewer moves than its par, or than its length.
    StarsBelowPar,
    /// Fewer stars allow fewer moves.
    StarsOutOfOrder,
    /// A Sudoku's grid cannot be filled.
    NoAnswer,
    /// A Sudoku's grid can be filled in more than one way.
    SeveralAnswers,
    /// A Sudoku's answer leaves a cell empty, or changes a given.
    WrongAnswer,
    /// A Sudoku's grade is not that of the hardest technique that it needs.
    WrongGrade,
    /// An earlier level has the same id.
    RepeatedId,
    /// An earlier level has the same id and the same puzzle.
    RepeatedLevel,
    /// Its thumbnail's path names no file within the pack's folder.
    MissingThumbnail,
    /// Its limit allows fewer moves than its par, or than its length.
    LimitBelowPar,
}

slidegen_levels::named!(Fault, "fault", {
    Unsolvable => "unsolvable", WrongParity => "wrong_parity", WrongPar => "wrong_par",
    ParTooLow => "par_too_low", ParTooHigh => "par_too_high", ParAndLength => "par_and_length",
    WrongLength => "wrong_length", ImpossibleLength => "impossible_length",
    WrongBound => "wrong_bound", BadSolution => "bad_solution", SolutionLength => "solution_length",
    StarsBelowPar => "stars_below_par", StarsOutOfOrder => "stars_out_of_order",
    NoAnswer => "no_answer", SeveralAnswers => "several_answers", WrongAnswer => "wrong_answer",
    WrongGrade => "wrong_grade", RepeatedId => "repeated_id", RepeatedLevel => "repeated_level",
    MissingThumbnail => "missing_thumbnail", LimitBelowPar => "limit_below_par",
});

/// A fault or a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// A name for its kind that will not change, as in `wrong_par`. That of a [`Fault`] parses as one.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
}

/// All that was found in one level, or in the input as a whole.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// The level, unless this is about the whole.
    pub level: Option<LevelLabel>,
    /// What is wrong.
    pub faults: Vec<Finding>,
    /// What is seldom meant.
    pub warnings: Vec<Finding>,
    /// Why its claims are not all proven.
    pub unproven: Option<String>,
    /// A valid level's id, name, chapter and date.
    pub(super) identity: Keys,
}

impl Findings {
    /// Whether all is well, something is wrong, or something is not proven.
    pub fn status(&self) -> Status {
        match (&self.faults[..], &self.unproven) {
            ([], None) => Status::Done,
            ([], Some(_)) => Status::Limit,
            _ => Status::No,
        }
    }

    /// One line of JSON.
    pub fn to_json(&self) -> String {
        let status = match self.status() {
            Status::Done => "ok",
            Status::Limit => "unproven",
            Status::No => "fault",
        };
        let keys = Keys::default().with("level", self.level.as_ref().map(|label| label.number));
        let keys = keys.and(self.identity.clone()).with("status", status);
        let keys = keys.with("faults", &self.faults).with("warnings", &self.warnings);
        keys.with("unproven", &self.unproven).to_json()
    }

    pub(super) fn of_invalid(InvalidLevel { level, cause, .. }: InvalidLevel) -> Self {
        let faults = vec![Finding { code: "invalid", message: cause.to_string() }];
        Self { level: Some(level), faults, ..Self::default() }
    }

    pub(super) fn fault(&mut self, fault: Fault, message: impl ToString) {
        self.faults.push(Finding { code: fault.name(), message: message.to_string() });
    }

    pub(super) fn warn(&mut self, code: &'static str, message: impl ToString) {
        self.warnings.push(Finding { code, message: message.to_string() });
    }
}

//! What a verifier finds that is no fault, but is seldom meant.

use crate::recipe::RecipeError;
use crate::{Date, Grade};

/// Something that a game could ship, but that its maker would want to know of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// The pack is empty.
    #[error("it has no levels")]
    NoLevels,
    /// The pack is marked incomplete.
    #[error("it has fewer levels than its recipe asks for")]
    Incomplete,
    /// The pack's recipe cannot be used.
    #[error("{0}; its levels are not checked against it")]
    BadRecipe(RecipeError),
    /// The level is an earlier one again, under another id.
    #[error("it repeats level {first}")]
    Repeat {
        /// The number of the earlier level.
        first: usize,
    },
    /// The pack lists chapters, but not the level's.
    #[error("its chapter {0:?} is not among the pack's chapters")]
    UnknownChapter(String),
    /// An earlier level has the same date, so a game would play only one of them. Chapters that
    /// run side by side do not count against each other.
    #[error("its date is also that of level {first}")]
    RepeatedDate {
        /// The number of the earlier level.
        first: usize,
    },
    /// The days before the level's have no level, so a game would have nothing to play.
    #[error("there is no level {}; a level that is inserted before this one takes a free day", days(*first, *last))]
    MissingDate {
        /// The first day without a level.
        first: Date,
        /// The last such day.
        last: Date,
    },
    /// The level's grade is not the one that the bands of the pack's recipe give it.
    #[error("its grade is {claimed}, but by the pack's recipe it is {expected}")]
    GradeAgainstRecipe {
        /// The level's grade.
        claimed: Grade,
        /// The grade of its par. If that is not known, the nearest that it could have.
        expected: Grade,
    },
}

impl Warning {
    /// A name for its kind that will not change, as in `repeat`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoLevels => "no_levels",
            Self::Incomplete => "incomplete",
            Self::BadRecipe(_) => "bad_recipe",
            Self::Repeat { .. } => "repeat",
            Self::RepeatedDate { .. } => "repeated_date",
            Self::MissingDate { .. } => "missing_date",
            Self::UnknownChapter(_) => "unknown_chapter",
            Self::GradeAgainstRecipe { .. } => "grade_against_recipe",
        }
    }
}

fn days(first: Date, last: Date) -> String {
    if first == last { format!("on {first}") } else { format!("from {first} to {last}") }
}

//! Why a file could not be read.

use crate::{Level, LevelLabel};

/// Why a file gave no pack.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file as a whole makes no sense, for this reason.
    #[error("{0}")]
    Unreadable(String),
    /// The file is in order, but some of its levels are not.
    #[error(transparent)]
    Invalid(InvalidLevels),
}

/// All that a file with invalid levels held. It displays as the first fault and a count.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct InvalidLevels {
    /// The invalid levels, in order. There is at least one.
    pub faults: Vec<InvalidLevel>,
    /// The other levels, each with its number in the file.
    pub valid: Vec<(usize, Level)>,
    /// What was odd but did no harm.
    pub warnings: Vec<String>,
}

impl std::fmt::Display for InvalidLevels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.faults.as_slice() {
            [] => Ok(()),
            [only] => write!(f, "{only}"),
            [first, _] => write!(f, "{first} (1 more level is invalid)"),
            [first, rest @ ..] => write!(f, "{first} ({} more levels are invalid)", rest.len()),
        }
    }
}

/// A level that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{level}: {cause}")]
#[non_exhaustive]
pub struct InvalidLevel {
    /// Which level it is.
    pub level: LevelLabel,
    /// The first thing wrong with it.
    pub cause: String,
}

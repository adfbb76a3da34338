//! Why a job could not be done.

use std::fmt::Display;

use crate::RenderError;
use crate::recipe::RecipeError;

/// Why a job could not be done, in words for its user: the file, the level, the cause, and what to
/// change. Options and a recipe's keys are named in backticks, as in `` `force` ``.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl From<RecipeError> for Error {
    fn from(error: RecipeError) -> Self {
        Self(error.to_string())
    }
}

impl From<RenderError> for Error {
    fn from(error: RenderError) -> Self {
        Self(error.to_string())
    }
}

/// Puts what was being done before the cause of a failure.
pub(crate) trait Context<T> {
    fn context(self, what: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn context(self, what: impl Display) -> Result<T> {
        self.map_err(|cause| Error(format!("{what}: {cause}")))
    }
}

/// Returns an [`Error`] with this message.
macro_rules! bail {
    ($($message:tt)+) => {
        return Err($crate::Error(format!($($message)+)).into())
    };
}

/// Returns an [`Error`] with this message unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            $crate::error::bail!($($message)+);
        }
    };
}

pub(crate) use {bail, ensure};

//! Why a job could not be done.

use std::any::Any;
use std::fmt::Display;

pub(crate) use slidegen_generator::{Message, message};
use slidegen_generator::{RecipeError, Spelling};
use slidegen_render::RenderError;

/// Why a job could not be done, in words for its user: the file, the level, the cause, and what to
/// change. It displays options and a recipe's keys in backticks.
///
/// ```
/// use slidegen::export::{Export, Format};
///
/// let (pack, control) = (slidegen::read(b"R.*")?.pack, slidegen::Control::default());
/// let error = Export::new(Format::Sudoku).write(pack.into(), &mut vec![], &control).unwrap_err();
/// assert!(error.to_string().ends_with("Choose another `to`."));
/// assert!(error.options().eq(["to"]));
/// assert!(error.spelled(|name| Some(format!("--{name}"))).ends_with("Choose another --to."));
/// # Ok::<(), slidegen::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.spelled(None))]
pub struct Error(Message);

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn new(message: impl Into<Message>) -> Self {
        Self(message.into())
    }

    /// The options and the keys of a recipe that it blames, or advises to change.
    pub fn options(&self) -> impl Iterator<Item = &str> {
        self.0.options()
    }

    /// Its text, with the caller's own word for each option that `spelling` has one for. Names and
    /// paths stay as they are, whatever they hold.
    pub fn spelled(&self, spelling: Spelling) -> String {
        self.0.spelled(Some(spelling))
    }
}

impl From<RecipeError> for Error {
    fn from(error: RecipeError) -> Self {
        Self(error.message().clone())
    }
}

impl From<RenderError> for Error {
    fn from(error: RenderError) -> Self {
        Self::new(error)
    }
}

/// Puts what was being done before the cause of a failure.
pub(crate) trait Context<T> {
    fn context(self, what: impl Into<Message>) -> Result<T>;
}

impl<T, E: Display + Any> Context<T> for Result<T, E> {
    fn context(self, what: impl Into<Message>) -> Result<T> {
        self.map_err(|cause| {
            // These two kinds of error know their options, which displaying them would lose.
            let any: &dyn Any = &cause;
            let own = any.downcast_ref().map(|Error(message)| message);
            let known = own.or(any.downcast_ref().map(RecipeError::message)).cloned();
            Error(what.into() + ": " + known.unwrap_or_else(|| cause.into()))
        })
    }
}

/// Returns an [`Error`] with this [`message!`].
macro_rules! bail {
    ($($message:tt)+) => {
        return Err($crate::Error::new($crate::error::message!($($message)+)).into())
    };
}

/// Returns an [`Error`] with this [`message!`] unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            $crate::error::bail!($($message)+);
        }
    };
}

pub(crate) use {bail, ensure};

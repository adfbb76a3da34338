//! Why a recipe cannot be used.

use slidegen_levels::words::closest;

use crate::Message;

/// A fault in a recipe, with what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.spelled(None))]
pub struct RecipeError(Message);

impl RecipeError {
    /// Make the `message` with [`message!`](crate::message!) if it names a key.
    pub(crate) fn new(message: impl Into<Message>) -> Self {
        Self(message.into())
    }

    #[doc(hidden)]
    pub fn message(&self) -> &Message {
        &self.0
    }

    pub(crate) fn within(self, place: &str) -> Self {
        Self(Message::from(place) + ": " + self.0)
    }

    /// serde's message, with the list of every key that it gives for an unknown one replaced by
    /// the key that was meant.
    pub(crate) fn from_serde(message: &str) -> Self {
        let Some((typed, known)) = message
            .strip_prefix("unknown field `")
            .and_then(|rest| rest.rsplit_once("`, expected"))
        else {
            return Self::new(message.trim());
        };
        let known: Vec<&str> = known.split('`').skip(1).step_by(2).collect();
        Self::new(match closest(typed, known.iter().copied()) {
            Some(meant) => format!("unknown key {typed:?}; did you mean {meant:?}?"),
            None => format!("unknown key {typed:?}; the keys here are {}", known.join(", ")),
        })
    }
}

/// Returns a [`RecipeError`] with this message unless the condition holds.
macro_rules! require {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($crate::RecipeError::new($crate::message!($($message)+)));
        }
    };
}

pub(crate) use require;

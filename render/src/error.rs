//! The one error of drawing.

/// A picture that cannot be drawn, or a theme, skin or face that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(pub(crate) String);

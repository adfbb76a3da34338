//! What pairs pieces with doors or holes.

use std::fmt;
use std::sync::Arc;

/// The name of a colour. Any name will do, and two are the same only if they are spelt the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(Arc<str>);

impl Colour {
    /// The names that the generator uses, and for which pictures have a hue and a symbol.
    pub const PALETTE: [&str; 10] =
        ["red", "blue", "green", "yellow", "purple", "orange", "pink", "cyan", "lime", "brown"];

    /// The colour with this name.
    pub fn new(name: &str) -> Self {
        Self(name.into())
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

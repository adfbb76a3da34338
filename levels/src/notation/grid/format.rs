//! What it takes to read and write one kind's levels in this notation.

use super::frame::Frame;
use crate::Puzzle;

/// A puzzle's own keys, with no value for those to leave out, and its picture.
pub(super) type Written = (Vec<(&'static str, Option<String>)>, String);

pub(super) struct Format {
    /// Its keys, beside those that every level has.
    pub keys: &'static [&'static str],
    /// Whether its boards come in several sizes, so that the size is written.
    pub has_size: bool,
    pub read: fn(&Frame) -> Result<Puzzle, String>,
    /// Gives `None` for a puzzle of another kind.
    pub write: fn(&Puzzle) -> Option<Written>,
}

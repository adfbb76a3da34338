//! What it takes to read one kind's levels from JSON.

use super::object::{Notes, Object};
use crate::{Puzzle, Solution};

/// A puzzle, and the solution that its level gives.
type Solved = (Puzzle, Option<Solution>);

pub(super) struct Format {
    /// Its keys, beside those that every level has.
    pub keys: &'static [&'static str],
    /// A key that only this kind has, by which to suggest a `kind` that was left out.
    pub distinctive_key: Option<&'static str>,
    pub read: fn(&Object, &mut Notes) -> Result<Solved, String>,
}

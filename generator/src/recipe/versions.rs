//! The generator's version.
//!
//! One rule covers what an older version stored: its levels are kept wherever they are at hand, and
//! this version makes those that are missing.

/// The generator's version. It rises whenever a recipe and seed come to give other levels.
pub const VERSION: u32 = 3;

/// A value that goes with a recipe in memory, but is no part of its record or of its equality.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unrecorded<T>(pub T);

impl<T> PartialEq for Unrecorded<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Unrecorded<T> {}

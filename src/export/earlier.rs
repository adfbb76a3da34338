//! The levels that an export would replace. Even if nobody has changed their files, those may be
//! the only copy of another pack, or of pars that took long to prove.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::path::Path;

use slidegen_levels::words::count;

use crate::error::Result;
use crate::{Destination, Level, Source};

/// The levels that are at a destination already.
pub(super) struct Earlier(pub Vec<Level>);

impl Earlier {
    /// The levels of a file, or none if it is no file of levels.
    pub fn in_file(path: &Path) -> Self {
        let reading = path.is_file().then(|| Source::file(path).ok()?.read().ok()).flatten();
        Self(reading.map(|it| it.pack.levels).unwrap_or_default())
    }

    /// Refuses, unless the destination has `force`, to replace a different pack. A pack that has
    /// only been edited still has at least half of its puzzles.
    pub fn allow(&self, new: &[Level], destination: &Destination) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let puzzles: HashSet<String> = new.iter().map(|level| level.puzzle.id()).collect();
        let lost = self.0.iter().filter(|level| !puzzles.contains(&level.puzzle.id())).count();
        destination.allow((2 * lost > self.0.len()).then(|| {
            let (name, levels) = (destination.path.display(), count(self.0.len(), "level"));
            format!("{name} already holds a different pack, of {levels}")
        }))
    }

    /// Whether a puzzle that has a par would be replaced by itself without one.
    pub fn loses_a_par(&self, new: &[Level]) -> bool {
        let proven = self.0.iter().filter(|level| level.par.is_some());
        let proven = LazyCell::new(|| HashSet::<_>::from_iter(proven.map(|it| it.puzzle.id())));
        let mut unproven = new.iter().filter(|it| it.par.is_none() && it.puzzle.kind().has_par());
        unproven.any(|level| proven.contains(&level.puzzle.id()))
    }
}

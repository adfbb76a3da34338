//! Levels of an earlier, partial run of a batch, which need not be made again.

use std::collections::{BTreeMap, HashMap, HashSet};

use slidegen_levels::Level;

use crate::keep_edits;
use crate::recipe::{Batch, Origin};
use crate::slots::Stock;

/// The levels as they were stored, with any keys that a game has added, by chapter, slot and round.
///
/// An id would not do for a key: two shards may find one puzzle, yet store different solutions.
#[derive(Default)]
pub(crate) struct Leftovers {
    levels: BTreeMap<(usize, usize, usize), Level>,
    /// The levels that someone has taken out of the stopped pack. Their slots stay empty.
    pub removed: Vec<Origin>,
    /// The ids that the stopped pack would have untouched, and the levels that it does have.
    stopped: Option<(Vec<String>, Vec<Level>)>,
}

impl Leftovers {
    /// As [`Self::sift`], for a stopped pack that may have been edited since.
    pub fn resume(&mut self, batch: &Batch, levels: Vec<Level>) -> Vec<Level> {
        let present: HashSet<String> = levels.iter().map(|level| level.puzzle.id()).collect();
        let made = || batch.made.iter().flatten();
        self.removed = made().filter(|origin| !present.contains(&origin.id)).cloned().collect();
        let others = self.sift(batch, levels.clone());
        let untouched =
            others.iter().map(|it| it.puzzle.id()).chain(made().map(|it| it.id.clone()));
        self.stopped = Some((untouched.collect(), levels));
        others
    }

    /// The `finished` levels, with what was done to the stopped pack done to them too.
    pub fn with_edits(self, finished: Vec<Level>) -> Vec<Level> {
        match self.stopped {
            Some((untouched, edited)) => keep_edits(&untouched, edited, finished),
            None => finished,
        }
    }

    /// Takes those of `levels` whose origins `batch` records, and returns the others.
    pub fn sift(&mut self, batch: &Batch, levels: Vec<Level>) -> Vec<Level> {
        let origins: HashMap<&str, &Origin> =
            batch.made.iter().flatten().map(|origin| (origin.id.as_str(), origin)).collect();
        let mut others = Vec::new();
        for level in levels {
            // A level that has been edited since is not what its origin gives.
            let replays = level.solution.as_ref().is_some_and(|it| level.puzzle.replay(it).is_ok());
            match origins.get(level.puzzle.id().as_str()).filter(|_| replays) {
                Some(from) => _ = self.levels.insert((from.chapter, from.slot, from.round), level),
                None => others.push(level),
            }
        }
        others
    }

    /// Those of one chapter.
    pub fn stock(&self, chapter: usize) -> Stock {
        let own = self.levels.range((chapter, 0, 0)..(chapter + 1, 0, 0));
        own.map(|(&(_, slot, round), level)| ((slot, round), level.clone())).collect()
    }

    /// Each puzzle by its id, as stored by the first slot that found it, which is the one to keep it.
    pub fn by_id(&self) -> HashMap<String, &Level> {
        self.levels.values().rev().map(|level| (level.puzzle.id(), level)).collect()
    }

    /// The stored form of the level with this origin.
    pub fn take(&mut self, origin: &Origin) -> Option<Level> {
        let level = self.levels.remove(&(origin.chapter, origin.slot, origin.round))?;
        (level.puzzle.id() == origin.id).then_some(level)
    }
}

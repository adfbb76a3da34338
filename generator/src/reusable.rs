//! The levels of a stopped run or of shards, which need not be made again.
//!
//! Those of this version only save time: a slot would find the same level anyway. Those of an older
//! version cannot be found again, so they are *inherited*: each holds its slot from the start.
//! So does a level that an edit has put in the stead of another.

use std::collections::{BTreeMap, HashMap, HashSet};

use slidegen_levels::Level;

use crate::handwork::{GivenExtras, keep_edits};
use crate::recipe::{Batch, CheckedChapter, Origin};
use crate::repeats::Seat;
use crate::slots::LevelCache;
use crate::{Ledger, Recipe, Schedule, arrange};

/// The levels as they were stored, with any keys that a game has added, by chapter, slot and round.
///
/// An id would not do for a key: two shards may find one puzzle, yet store different solutions.
#[derive(Default)]
pub(crate) struct ReusableLevels {
    levels: BTreeMap<(usize, usize, usize), (Origin, Level)>,
    /// Those of older versions and of edits, by chapter and slot.
    inherited: BTreeMap<(usize, usize), (Origin, Level)>,
    /// The number that each of those has in the ledger.
    numbers: HashMap<(usize, usize), usize>,
    /// Whether they come from shards, which could not see each other's levels and may repeat them.
    pub may_repeat: bool,
    /// The levels that someone has taken out of the stopped pack. Their slots stay empty.
    pub removed: Vec<Origin>,
    /// The ids that the stopped pack would have untouched, and the levels that it does have.
    stopped: Option<(Vec<String>, Vec<Level>)>,
}

impl ReusableLevels {
    /// As [`Self::collect`], for a stopped pack that may have been edited since.
    pub fn resume(&mut self, batch: &Batch, levels: Vec<Level>) -> Vec<Level> {
        let present: HashSet<String> = levels.iter().map(|level| level.puzzle.id()).collect();
        let made = || batch.made.iter().flatten();
        self.removed = made().filter(|origin| !present.contains(&origin.id)).cloned().collect();
        let others = self.collect(batch, levels.clone());
        let world = |it: &Origin| batch.chapters.get(it.chapter)?.name.clone();
        let old = others.iter().map(|it| (it.puzzle.id(), it.chapter.clone()));
        let mut untouched = Vec::from_iter(old.chain(made().map(|it| (it.id.clone(), world(it)))));
        if batch.joins_worlds {
            arrange::join_worlds(&mut untouched, others.len(), |(_, world)| world.clone());
        }
        self.stopped = Some((untouched.into_iter().map(|(id, _)| id).collect(), levels));
        others
    }

    /// The `finished` levels, with the edits that were made to the stopped pack.
    pub fn with_edits(self, finished: Vec<Level>, recipe: &Recipe) -> Vec<Level> {
        let Some((untouched, mut edited)) = self.stopped else { return finished };
        // An earlier slot may since have found the same puzzle, with another shortest solution.
        let by_id: HashMap<String, &Level> =
            finished.iter().map(|it| (it.puzzle.id(), it)).collect();
        let is_rearranged = !edited.iter().map(|it| it.puzzle.id()).eq(untouched.iter().cloned());
        for level in edited.iter_mut().filter(|level| replays(level)) {
            let Some(made) = by_id.get(&level.puzzle.id()) else { continue };
            level.solution.clone_from(&made.solution);
            // New levels may come between the old, and take their days.
            level.date = made.date.filter(|_| !is_rearranged).or(level.date);
        }
        let old: HashSet<String> = edited.iter().map(|level| level.id.clone()).collect();
        let mut levels = keep_edits(&untouched, edited, finished, &GivenExtras::of(recipe));
        if is_rearranged {
            take_free_days(&mut levels, &old, recipe);
        }
        levels
    }

    /// Takes those of `levels` whose origins `batch` records, and returns the others.
    pub fn collect(&mut self, batch: &Batch, levels: Vec<Level>) -> Vec<Level> {
        let origins: HashMap<&str, &Origin> =
            batch.made.iter().flatten().map(|origin| (origin.id.as_str(), origin)).collect();
        let mut others = Vec::new();
        for level in levels {
            // A level that has been edited since is not what its origin gives.
            let origin = origins.get(level.puzzle.id().as_str()).filter(|_| replays(&level));
            match origin.map(|&origin| origin.clone()) {
                Some(from) if !batch.is_repeatable() || from.replaced => {
                    self.inherited.insert((from.chapter, from.slot), (from, level));
                }
                Some(from) => {
                    _ = self.levels.insert((from.chapter, from.slot, from.round), (from, level))
                }
                None => others.push(level),
            }
        }
        others
    }

    /// Adds the inherited levels to `ledger`, so that no new level repeats one. Where shards repeat
    /// each other, the later level is dropped, and its slot is filled anew.
    pub fn enter_inherited(&mut self, ledger: &mut Ledger, chapters: &[CheckedChapter]) {
        self.inherited.retain(|&(chapter, slot), (_, level)| {
            let rule = chapters.get(chapter).map(|chapter| chapter.maker.standard());
            let stays = rule.is_some_and(|rule| !self.may_repeat || ledger.is_fresh(level, &rule));
            if stays {
                self.numbers.insert((chapter, slot), ledger.len());
                ledger.add(level, None);
            }
            stays
        });
    }

    /// The inherited levels of one chapter.
    pub fn inherited(&self, chapter: usize) -> impl Iterator<Item = &(Origin, Level)> {
        self.inherited.range((chapter, 0)..(chapter + 1, 0)).map(|(_, inherited)| inherited)
    }

    /// Gives the inherited levels of one chapter the seats of their slots.
    pub fn seat_inherited(
        &self,
        chapter: usize,
        ledger: &mut Ledger,
        seat: impl Fn(usize, &Level) -> Seat,
    ) {
        for (Origin { slot, .. }, level) in self.inherited(chapter) {
            ledger.seat(seat(*slot, level), self.numbers.get(&(chapter, *slot)).copied());
        }
    }

    /// The slots of one chapter that are to be filled: those that `batch` asks for, less those
    /// whose levels are inherited or were removed.
    pub fn open_slots(&self, batch: &Batch, chapter: usize) -> Vec<usize> {
        let removed = self.removed.iter().filter(|origin| origin.chapter == chapter);
        let inherited = self.inherited(chapter).map(|(origin, _)| origin);
        let closed: HashSet<usize> = removed.chain(inherited).map(|origin| origin.slot).collect();
        batch.slots(chapter).into_iter().filter(|slot| !closed.contains(slot)).collect()
    }

    /// This version's levels of one chapter.
    pub fn cache(&self, chapter: usize) -> LevelCache {
        let own = self.levels.range((chapter, 0, 0)..(chapter + 1, 0, 0));
        own.map(|(&(_, slot, round), (_, level))| ((slot, round), level.clone())).collect()
    }

    /// Each puzzle by its id, as stored by the first slot that found it, which is the one to keep
    /// it.
    pub fn by_id(&self) -> HashMap<String, &Level> {
        let all = self.inherited.values().chain(self.levels.values());
        all.rev().map(|(_, level)| (level.puzzle.id(), level)).collect()
    }

    /// The stored form of this `origin` and of its level.
    pub fn take(&mut self, origin: &Origin) -> Option<(Origin, Level)> {
        let stored = self.levels.remove(&(origin.chapter, origin.slot, origin.round));
        stored.filter(|(its, _)| its.id == origin.id)
    }
}

/// Moves each of `levels` whose id is not an `old` one on to a day that is free in its track.
fn take_free_days(levels: &mut [Level], old: &HashSet<String>, recipe: &Recipe) {
    let schedule = Schedule::new(Some(recipe), levels);
    let day = |level: &Level| (schedule.track(&level.chapter), level.date);
    let (old, new): (Vec<_>, Vec<_>) = levels.iter_mut().partition(|it| old.contains(&it.id));
    let mut taken: HashSet<_> = old.iter().map(|it| day(it)).collect();
    for level in new {
        while level.date.is_some() && !taken.insert(day(level)) {
            level.date = level.date.and_then(|date| date.plus_days(1));
        }
    }
}

fn replays(level: &Level) -> bool {
    level.solution.as_ref().is_some_and(|it| level.puzzle.replay(it).is_ok())
}

//! When to stop looking for a chapter's levels.
//!
//! A slot that stays empty costs a whole budget, so not every hopeless one is tried. But a
//! difficulty that cannot be found must not cost the chapter its other levels.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::advice::Miss;

/// A difficulty is given up when this many of its slots in a row stay empty: one may be bad luck.
const MAX_SLOTS_MISSED: usize = 2;
/// The rest of a chapter is given up when this many difficulties in a row have no level, since they
/// have plainly risen out of reach.
const MAX_DIFFICULTIES_MISSED: usize = 4;
/// As many before any level is found, when they may yet be too low.
const MAX_DIFFICULTIES_MISSED_AT_FIRST: usize = 16;

/// What has come of a chapter's slots so far. They must be recorded in order.
#[derive(Default)]
pub(crate) struct Misses {
    /// These two spare the searches, which ask very often, from taking the lock.
    any_ruled_out: AtomicBool,
    ends_chapter: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    ruled_out: BTreeSet<u32>,
    /// The difficulty of each empty slot since the last that was filled.
    run: Vec<u32>,
    /// That of the last slot that was filled.
    filled: Option<u32>,
    last: Option<Miss>,
}

impl Misses {
    pub fn record(&self, difficulty: u32, miss: Option<Miss>) {
        let mut state = self.state();
        match miss {
            Some(Miss::Abandoned) => return,
            Some(_) => state.last = miss,
            None => return (state.run, state.filled) = (Vec::new(), Some(difficulty)),
        }
        // The rest are no easier. But if a slot like this one was filled, it has only had bad luck.
        if miss == Some(Miss::OutOfReach) && state.filled != Some(difficulty) {
            return self.ends_chapter.store(true, Relaxed);
        }
        state.run.push(difficulty);
        if state.run.iter().filter(|&&it| it == difficulty).count() >= MAX_SLOTS_MISSED {
            state.ruled_out.insert(difficulty);
            self.any_ruled_out.store(true, Relaxed);
        }
        let most = if state.filled.is_some() {
            MAX_DIFFICULTIES_MISSED
        } else {
            MAX_DIFFICULTIES_MISSED_AT_FIRST
        };
        self.ends_chapter.store(BTreeSet::from_iter(&state.run).len() >= most, Relaxed);
    }

    pub fn rules_out(&self, difficulty: u32) -> bool {
        self.any_ruled_out.load(Relaxed) && self.state().ruled_out.contains(&difficulty)
    }

    pub fn ends_chapter(&self) -> bool {
        self.ends_chapter.load(Relaxed)
    }

    /// Why the last empty slot is empty.
    pub fn last(&self) -> Option<Miss> {
        self.state().last
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difficulty_out_of_reach_ends_the_chapter_unless_it_has_been_reached() {
        let misses = Misses::default();
        misses.record(10, None);
        misses.record(10, Some(Miss::OutOfReach));
        misses.record(20, Some(Miss::NothingFound));
        assert!(!misses.ends_chapter());
        misses.record(30, Some(Miss::OutOfReach));
        assert!(misses.ends_chapter());
    }
}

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
    any_filled: bool,
    last: Option<Miss>,
}

impl Misses {
    pub fn record(&self, difficulty: u32, miss: Option<Miss>) {
        let mut state = self.state();
        match miss {
            Some(Miss::Abandoned) => return,
            Some(_) => state.last = miss,
            None => return (state.run, state.any_filled) = (Vec::new(), true),
        }
        state.run.push(difficulty);
        if state.run.iter().filter(|&&it| it == difficulty).count() >= MAX_SLOTS_MISSED {
            state.ruled_out.insert(difficulty);
            self.any_ruled_out.store(true, Relaxed);
        }
        let most = if state.any_filled {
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

//! A chapter's pool after each epoch, worked out by whichever threads are waiting for it.

use std::collections::HashSet;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use super::Climbable;
use super::pool::{CLIMBS, ClimbResult, Pool};

pub(super) struct Epochs<F: Climbable> {
    state: Mutex<State<F>>,
    changed: Condvar,
}

struct State<F: Climbable> {
    /// The pool after each epoch so far.
    pools: Vec<Arc<Pool<F>>>,
    seen: HashSet<u64>,
    /// The climbs of the next epoch that have been taken, and what came of those that are done.
    taken: Vec<Option<ClimbResult<F>>>,
    /// Those that were given up half done.
    abandoned: Vec<usize>,
}

impl<F: Climbable> Epochs<F> {
    pub fn new() -> Self {
        Self { state: Mutex::new(State::new()), changed: Condvar::new() }
    }

    /// Frees the pools. No thread may be waiting for one.
    pub fn clear(&self) {
        *self.state.lock().unwrap_or_else(PoisonError::into_inner) = State::new();
    }

    /// The first pool that has taken so much `work`. `climb` is given the pool before, the epoch
    /// and the climb's number; if it gives nothing, since its result is no longer wanted, so does
    /// this.
    pub fn after_work(
        &self,
        work: u64,
        climb: impl Fn(&Pool<F>, usize, usize) -> Option<ClimbResult<F>>,
    ) -> Option<Arc<Pool<F>>> {
        let lock = || self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let mut state = lock();
        loop {
            if let Some(pool) = state.pools.get(state.pools.partition_point(|it| it.work < work)) {
                return Some(pool.clone());
            }
            let Some(number) = state.take() else {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            let (before, epoch) = (
                state.pools.last().cloned().unwrap_or_else(|| Arc::new(Pool::new())),
                state.pools.len(),
            );
            drop(state);
            let done = climb(&before, epoch, number);
            state = lock();
            self.changed.notify_all();
            if done.is_none() {
                state.abandoned.push(number);
                return None;
            }
            state.taken[number] = done;
            if state.taken.iter().flatten().count() == CLIMBS {
                let climbs = state.taken.drain(..).flatten().collect();
                let after = before.after(climbs, &mut state.seen);
                state.pools.push(Arc::new(after));
            }
        }
    }
}

impl<F: Climbable> State<F> {
    fn new() -> Self {
        Self { pools: Vec::new(), seen: HashSet::new(), taken: Vec::new(), abandoned: Vec::new() }
    }

    /// The number of a climb that nobody is working on.
    fn take(&mut self) -> Option<usize> {
        self.abandoned.pop().or_else(|| {
            let number = Some(self.taken.len()).filter(|&number| number < CLIMBS)?;
            self.taken.push(None);
            Some(number)
        })
    }
}

//! A pool after each epoch, worked out by whichever threads are waiting for it.

use std::sync::{Arc, Condvar, Mutex, PoisonError};

/// The climbs in an epoch.
pub(crate) const CLIMBS: usize = 16;

/// A pool as it stood after some epoch. The default is the one before the first.
pub(crate) trait Growth: Default {
    /// What came of one climb.
    type Climb;
    /// What only the making of the next pool needs, and so is not kept for each.
    type Memory: Default;

    /// The work that it has taken.
    fn work(&self) -> u64;

    /// The pool with the `climbs` of the next epoch.
    fn after(&self, climbs: Vec<Self::Climb>, memory: &mut Self::Memory) -> Self;
}

pub(crate) struct Epochs<P: Growth> {
    state: Mutex<State<P>>,
    changed: Condvar,
}

struct State<P: Growth> {
    /// The pool after each epoch so far.
    pools: Vec<Arc<P>>,
    memory: P::Memory,
    /// The climbs of the next epoch that have been taken, and what came of those that are done.
    taken: Vec<Option<P::Climb>>,
    /// Those that were given up half done.
    abandoned: Vec<usize>,
}

impl<P: Growth> Epochs<P> {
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
        climb: impl Fn(&P, usize, usize) -> Option<P::Climb>,
    ) -> Option<Arc<P>> {
        let lock = || self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let mut state = lock();
        loop {
            if let Some(pool) = state.pools.get(state.pools.partition_point(|it| it.work() < work))
            {
                return Some(pool.clone());
            }
            let Some(number) = state.take() else {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            let (before, epoch) =
                (state.pools.last().cloned().unwrap_or_default(), state.pools.len());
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
                let after = before.after(climbs, &mut state.memory);
                state.pools.push(Arc::new(after));
            }
        }
    }
}

impl<P: Growth> State<P> {
    fn new() -> Self {
        Self {
            pools: Vec::new(),
            memory: P::Memory::default(),
            taken: Vec::new(),
            abandoned: Vec::new(),
        }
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

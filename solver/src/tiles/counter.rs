//! Counts a search's positions, shows them to its watcher, and says when to stop.

use crate::{Limit, Limits, Outcome, Progress};

/// The positions between two calls of the watcher: few enough that a search stops promptly.
const POSITIONS_PER_REPORT: u64 = 1 << 16;

pub(super) struct PositionCounter<'a> {
    pub limits: Limits,
    /// `depth` is the highest bound proven so far.
    pub progress: Progress,
    /// The count at which the limit and the watcher are next checked.
    due: u64,
    watch: &'a mut dyn FnMut(Progress) -> bool,
}

impl<'a> PositionCounter<'a> {
    pub fn new(limits: Limits, watch: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        Self { limits, progress: Progress::default(), due: 0, watch }
    }

    /// Notes that no solution is shorter than `bound`.
    pub fn prove(&mut self, bound: u32) {
        self.progress.depth = self.progress.depth.max(bound);
    }

    pub fn allow(&mut self, max_states: Option<u64>) {
        (self.limits.max_states, self.due) = (max_states, 0);
    }

    /// Counts one position.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Limit> {
        self.progress.positions += 1;
        if self.progress.positions < self.due { Ok(()) } else { self.check() }
    }

    /// Asks the limits and the watcher whether to go on.
    #[cold]
    pub fn check(&mut self) -> Result<(), Limit> {
        let positions = self.progress.positions;
        let beyond = self.limits.max_states.map_or(u64::MAX, |most| most.saturating_add(1));
        self.due = beyond.min(positions + POSITIONS_PER_REPORT);
        self.limits.check(positions)?;
        if (self.watch)(self.progress) { Ok(()) } else { Err(Limit::Stopped) }
    }

    pub fn outcome<S>(&self, ended: Result<S, Limit>) -> Outcome<S> {
        match ended {
            Ok(solution) => Outcome::Solved(solution),
            Err(limit) => Outcome::Limit { at_least: self.progress.depth, limit },
        }
    }
}

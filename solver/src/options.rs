//! How to search, and when to stop.

use std::time::Duration;

use crate::Limit;

/// A way to search. Each but [`Self::Rows`] and [`Self::Quick`] gives a shortest solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// The one that suits the puzzle.
    #[default]
    Auto,
    /// Breadth-first search, the faster on crowded boards.
    Bfs,
    /// A*, the faster on open boards.
    AStar,
    /// For tiles: a row or a column at a time, as a person does. It solves any size at once, but
    /// not in the fewest moves. Other kinds of puzzle take it as [`Self::Auto`].
    Rows,
    /// A beam search, which finds a short solution where a shortest one is out of reach. What it
    /// gives is only ever [found](crate::Outcome::Found). Its last [`Progress`](crate::Progress)
    /// says how short a solution could be at best. Under a limit on time or positions it goes on
    /// improving until that is met.
    Quick,
    /// For blocks, doors and ice: a search over the plain rules, which shares no code with the
    /// others. It is far slower, and so suits small boards, or a second opinion.
    Plain,
}

slidegen_levels::named!(Algorithm, "algorithm", { Auto => "auto", Bfs => "bfs", AStar => "astar", Rows => "rows", Quick => "quick", Plain => "plain" });

/// Says whether the caller has lost interest. A search that takes one asks it often, and ends with
/// [`Limit::Stopped`] when it says yes.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The [`Stop`] of a search that is to run until it ends or meets a limit.
pub const NEVER_STOP: Stop = &|| false;

/// When a search gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions to find. This limit gives the same answer on any machine.
    pub max_states: Option<u64>,
    /// The most bytes to hold at once.
    pub max_memory: u64,
    /// The most time to take. Where this limit is met depends on the machine.
    pub max_time: Option<Timer>,
}

/// A length of time, by a clock of the caller's.
///
/// ```
/// # use slidegen_solver::{Limits, Timer};
/// use std::sync::LazyLock;
/// use std::time::{Duration, Instant};
///
/// static START: LazyLock<Instant> = LazyLock::new(Instant::now);
/// let mut limits = Limits::default();
/// limits.max_time = Some(Timer::new(Duration::from_secs(5), || START.elapsed()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    length: Duration,
    clock: fn() -> Duration,
    /// What the clock will say when the time is up, once the timer runs.
    end: Option<Duration>,
}

impl Timer {
    /// `clock` gives the time since any fixed moment. The timer starts anew for each level.
    pub fn new(length: Duration, clock: fn() -> Duration) -> Self {
        Self { length, clock, end: None }
    }
}

/// Clocks cannot be compared.
impl PartialEq for Timer {
    fn eq(&self, other: &Self) -> bool {
        (self.length, self.end) == (other.length, other.end)
    }
}

impl Eq for Timer {}

impl Limits {
    /// The default memory limit, and at most `max_states` positions.
    pub fn states(max_states: u64) -> Self {
        Self { max_states: Some(max_states), ..Self::default() }
    }

    /// These limits with their timer running, if it was not yet. Searches heed it only then.
    #[doc(hidden)]
    pub fn started(mut self) -> Self {
        if let Some(Timer { length, clock, end }) = &mut self.max_time {
            end.get_or_insert_with(|| clock().saturating_add(*length));
        }
        self
    }

    /// These limits with their timer stopped at the time that is left.
    #[doc(hidden)]
    pub fn paused(mut self) -> Self {
        if let Some(Timer { length, clock, end }) = &mut self.max_time {
            *length = end.take().map_or(*length, |end| end.saturating_sub(clock()));
        }
        self
    }

    /// Whether a search that has found so many `positions` may go on, as far as their number and
    /// the time go.
    #[inline]
    pub(crate) fn check(&self, positions: u64) -> Result<(), Limit> {
        if self.max_states.is_some_and(|most| positions > most) {
            return Err(Limit::States);
        }
        match self.max_time {
            Some(Timer { clock, end: Some(end), .. }) if clock() >= end => Err(Limit::Time),
            _ => Ok(()),
        }
    }

    /// What is left once `bytes` are spoken for.
    pub(crate) fn less(self, bytes: u64) -> Self {
        Self { max_memory: self.max_memory.saturating_sub(bytes), ..self }
    }
}

impl Default for Limits {
    /// Any number of positions in 2 GB.
    fn default() -> Self {
        Self { max_states: None, max_memory: 2_000_000_000, max_time: None }
    }
}

/// How to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The way to search.
    pub algorithm: Algorithm,
    /// When to give up.
    pub limits: Limits,
    /// How many of rayon's threads may share one search. The solution does not depend on it.
    pub threads: usize,
    /// Whether [`Algorithm::Quick`] stops after its usual effort, even if the limits allow more.
    #[doc(hidden)]
    pub is_brief: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { algorithm: Algorithm::Auto, limits: Limits::default(), threads: 1, is_brief: false }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    #[test]
    fn a_paused_timer_goes_on_with_the_time_that_was_left() {
        static NOW: AtomicU64 = AtomicU64::new(0);
        let timer = Timer::new(Duration::from_secs(5), || Duration::from_secs(NOW.load(Relaxed)));
        let at = |second| NOW.store(second, Relaxed);
        let running = Limits { max_time: Some(timer), ..Limits::default() }.started();
        at(3);
        let paused = running.paused();
        at(100);
        let running = paused.started();
        at(101);
        assert_eq!(running.check(0), Ok(()));
        at(102);
        assert_eq!(running.check(0), Err(Limit::Time));
    }
}

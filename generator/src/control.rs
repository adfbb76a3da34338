//! Watching and stopping a job from outside.

use slidegen_levels::LevelLabel;
use slidegen_solver::Progress;

use crate::{Message, Spelling};

/// A part of a job, whose progress is counted by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Finding new levels.
    Generating,
    /// Looking for the hardest level.
    Hunting,
    /// Searching for solutions.
    Solving,
    /// Solving and measuring levels.
    Grading,
    /// Checking what levels claim.
    Verifying,
    /// Drawing pictures, pages or animations.
    Drawing,
}

/// Is told how one search is going, and is dropped when that has ended and freed its memory.
pub type SearchWatcher = Box<dyn FnMut(Progress) + Send>;

/// How a caller follows and stops a job. Neither changes what a finished job gives.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Control<'a> {
    /// Called as each phase begins, just before `on_start`. Generating in memory has only one, and
    /// does not name it.
    pub on_phase: Option<&'a (dyn Fn(Phase) + Sync)>,
    /// Called once a phase, before its work, with the number of levels or pictures that it takes.
    pub on_start: Option<&'a (dyn Fn(usize) + Sync)>,
    /// Called, from any thread, each time one of those is done.
    pub on_level: Option<&'a (dyn Fn() + Sync)>,
    /// Called as the search for a given level's solution starts.
    pub on_search: Option<&'a (dyn Fn(LevelLabel) -> SearchWatcher + Sync)>,
    /// Called with what is odd, but does not end the job. Options are named in backticks.
    pub on_warning: Option<&'a (dyn Fn(&str) + Sync)>,
    /// Asked often. Once it says yes it must go on saying so; the run ends and keeps what it has
    /// finished.
    pub stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    /// The caller's own words for options, in warnings and in what is said of levels.
    #[doc(hidden)]
    pub spelling: Option<Spelling>,
}

/// A job's side of it.
#[doc(hidden)]
impl Control<'_> {
    /// Starts a phase, whose size is yet to be announced.
    pub fn enter(&self, phase: Phase) {
        self.on_phase.inspect(|tell| tell(phase));
    }

    pub fn announce(&self, levels: usize) {
        self.on_start.inspect(|tell| tell(levels));
    }

    /// Starts a phase of so many levels or pictures.
    pub fn begin(&self, phase: Phase, levels: usize) {
        self.enter(phase);
        self.announce(levels);
    }

    pub fn count_level(&self) {
        self.on_level.inspect(|tell| tell());
    }

    pub fn warn(&self, message: impl Into<Message>) {
        self.on_warning.inspect(|tell| tell(&message.into().spelled(self.spelling)));
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }
}

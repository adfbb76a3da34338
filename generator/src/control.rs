//! Watching and stopping a run from outside.

/// How a caller follows and stops a run. Neither changes which levels a finished run gives.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Control<'a> {
    /// Called once, before any search, with the number of levels to find.
    pub on_start: Option<&'a (dyn Fn(usize) + Sync)>,
    /// Called, from any thread, each time a level is found.
    pub on_level: Option<&'a (dyn Fn() + Sync)>,
    /// Asked often. Once it says yes it must go on saying so; the run ends and keeps what it has
    /// finished.
    pub stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl Control<'_> {
    pub(crate) fn announce(&self, levels: usize) {
        if let Some(on_start) = self.on_start {
            on_start(levels);
        }
    }

    pub(crate) fn count_level(&self) {
        if let Some(on_level) = self.on_level {
            on_level();
        }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }
}

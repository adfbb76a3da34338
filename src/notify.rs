//! Telling a job's caller how it is going.

use std::fmt::Display;

use crate::{Control, Phase};

/// A job's side of a [`Control`].
pub(crate) trait Notify {
    /// Starts a phase, of which the generator will give the size.
    fn enter(&self, phase: Phase);
    /// Starts a phase of so many `steps`.
    fn begin(&self, phase: Phase, steps: usize);
    fn advance(&self);
    fn warn(&self, text: impl Display);
    fn wants_to_stop(&self) -> bool;
}

impl Notify for Control<'_> {
    fn enter(&self, phase: Phase) {
        self.on_phase.inspect(|tell| tell(phase));
    }

    fn begin(&self, phase: Phase, steps: usize) {
        self.enter(phase);
        self.on_start.inspect(|tell| tell(steps));
    }

    fn advance(&self) {
        self.on_level.inspect(|tell| tell());
    }

    fn warn(&self, text: impl Display) {
        self.on_warning.inspect(|tell| tell(&text.to_string()));
    }

    fn wants_to_stop(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }
}

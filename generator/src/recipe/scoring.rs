//! The values of a level that follow from its par, unless a designer has pinned them.

use slidegen_levels::{Grade, Level, Pin, PlayLimits, Stars};

/// A level's grade, stars and limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    /// How hard it is.
    pub grade: Option<Grade>,
    /// The most moves that earn each number of stars.
    pub stars: Option<Stars>,
    /// The most moves and seconds that a player may take.
    pub limits: PlayLimits,
}

impl Scoring {
    /// That which `level` has.
    pub fn of(&Level { grade, stars, limits, .. }: &Level) -> Self {
        Self { grade, stars, limits }
    }

    /// This scoring, but for what `level` has pinned.
    #[must_use]
    pub fn under_pins_of(self, level: &Level) -> Self {
        Self {
            grade: level.grade_or(self.grade),
            stars: level.stars_or(self.stars),
            limits: level.limits_or(self.limits),
        }
    }

    /// Sets each value of `level` that is not pinned.
    pub fn give_to(self, level: &mut Level) {
        let Self { grade, stars, limits } = self.under_pins_of(level);
        (level.grade, level.stars, level.limits) = (grade, stars, limits);
    }

    /// Sets each value of `level` that is still the `old` one. Any other was tuned by hand.
    pub fn replace(self, old: Self, level: &mut Level) {
        let is_free = |pin| !level.pinned.contains(&pin);
        if is_free(Pin::Grade) && level.grade == old.grade {
            level.grade = self.grade;
        }
        if is_free(Pin::Stars) && level.stars == old.stars {
            level.stars = self.stars;
        }
        if is_free(Pin::Limits) && level.limits == old.limits {
            level.limits = self.limits;
        }
    }
}

//! What the generator needs of a kind of puzzle. Each kind's `operations` module supplies it.

use std::any::{Any, TypeId};
use std::collections::HashMap;

use slidegen_levels::Level;

use crate::maker::Maker;
use crate::{RecipeError, Repeats, Settings};

/// A method that takes a level is only given those of its own kind.
pub(crate) trait Operations: Sync {
    // Recipes.

    /// What to do instead of giving a `key` that it does not take. Without this advice, the message
    /// gives its [usage](Self::usage) and a preset that does take the key. Keys stand in backticks.
    fn instead_of(&self, _key: &str) -> Option<&'static str> {
        None
    }

    /// Its main keys, in a few words.
    fn usage(&self) -> Option<&'static str> {
        None
    }

    /// Removes the values that mean nothing for it from keys that it does take.
    fn take_foreign_values(&self, _settings: &mut Settings) -> Vec<ForeignValue> {
        Vec::new()
    }

    /// The settings with which to extend a pack that has no recipe and ends with `level`.
    fn settings_like(&self, level: &Level) -> Settings;

    /// The settings of variants of `level`, but for their difficulty.
    fn settings_for_variants(&self, level: &Level) -> Result<Settings, RecipeError> {
        Ok(self.settings_like(level))
    }

    /// The settings with which to replace a level of `pack` that no recipe accounts for, but for
    /// its difficulty.
    fn settings_to_replace(&self, level: &Level, _pack: &[Level]) -> Result<Settings, RecipeError> {
        Ok(self.settings_like(level))
    }

    /// Adds to the `settings` of a replacement what, beside its par, makes it as hard as `level`.
    fn keep_difficulty(&self, _level: &Level, _settings: &mut Settings) {}

    // Making levels.

    /// Checks settings that already lie over their preset.
    fn maker(
        &self,
        settings: &Settings,
        count: usize,
        effort: u64,
        cache: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError>;

    // Repeats.

    /// The rule for repeats where no recipe names one.
    fn usual_repeats(&self) -> Repeats;
}

/// A value that means nothing for a kind.
pub(crate) struct ForeignValue {
    /// What a message calls it, as in `that size`.
    pub what: &'static str,
    /// What to do instead.
    pub instead: &'static str,
}

impl ForeignValue {
    /// Removes a rule for repeats that follows moves, for a kind that has no use for one.
    pub fn take_repeats_by_moves(settings: &mut Settings, instead: &'static str) -> Option<Self> {
        let by_moves = |rule: &mut Repeats| matches!(rule, Repeats::Reachable | Repeats::Solution);
        settings.repeats.take_if(by_moves).map(|_| Self { what: "that rule for repeats", instead })
    }
}

/// What the chapters of a batch share, so that it is worked out once: one value of each type.
#[derive(Default)]
pub(crate) struct BatchCache(HashMap<TypeId, Box<dyn Any>>);

impl BatchCache {
    pub fn get<T: Any + Default>(&mut self) -> &mut T {
        let value = self.0.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        value.downcast_mut().expect("each value is stored under its own type")
    }
}

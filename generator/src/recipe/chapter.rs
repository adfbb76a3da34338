//! A run of levels with one set of settings, checked and complete.

use super::error::require;
use super::{RecipeError, Settings};
use crate::kinds;
use crate::maker::Maker;
use crate::operations::BatchCache;

/// The most levels in a pack that slidegen makes.
pub const MAX_LEVELS: usize = 200_000;

pub(crate) struct Chapter {
    pub count: usize,
    pub maker: Box<dyn Maker>,
}

impl Chapter {
    /// Checks settings that already lie over their preset.
    pub fn new(settings: &Settings, cache: &mut BatchCache) -> Result<Self, RecipeError> {
        settings.refuse_foreign_keys()?;
        let count = settings.count.unwrap_or(1);
        require!(
            (1..=MAX_LEVELS).contains(&count),
            "count is {count}, but must be from 1 to {MAX_LEVELS}"
        );
        let effort = settings.effort.unwrap_or(1);
        require!((1..=10_000).contains(&effort), "effort is {effort}, but must be from 1 to 10000");
        let maker = kinds::of(settings.kind()).maker(settings, count, effort.into(), cache)?;
        Ok(Self { count, maker })
    }
}

//! Ice puzzles, as the rest of the generator sees them.

use slidegen_levels::Level;

use super::maker::IceMaker;
use super::variants;
use crate::maker::Maker;
use crate::operations::{BatchCache, Operations};
use crate::{RecipeError, Repeats, Settings};

pub(crate) struct Ice;

impl Operations for Ice {
    fn instead_of(&self, key: &str) -> Option<&'static str> {
        match key {
            "metric" => Some("a move is always one whole slide, so leave it out"),
            "empty" => Some("give the number of `stoppers` and of `blockers`"),
            "allow_spare_blockers" => Some("ask for `decoys`"),
            "strategy" => Some("there is one way to find them, so leave it out"),
            _ => None,
        }
    }

    fn usage(&self) -> Option<&'static str> {
        Some("ice takes `size`, `stoppers`, `blockers`, `walls` and `dead_ends`")
    }

    fn settings_like(&self, level: &Level) -> Settings {
        level.puzzle.board().map(variants::among).unwrap_or_default()
    }

    fn settings_for_variants(&self, level: &Level) -> Result<Settings, RecipeError> {
        level.puzzle.board().map_or_else(|| Ok(Settings::default()), variants::close_to)
    }

    fn maker(
        &self,
        settings: &Settings,
        count: usize,
        effort: u64,
        _: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError> {
        Ok(Box::new(IceMaker::new(settings, count, effort)?))
    }

    fn usual_repeats(&self) -> Repeats {
        Repeats::Reachable
    }
}

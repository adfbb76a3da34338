//! Door puzzles, as the rest of the generator sees them.

use slidegen_levels::Level;

use super::maker::{DoorMaker, USUAL_REPEATS};
use super::variants;
use crate::maker::Maker;
use crate::operations::{BatchCache, ForeignValue, Operations};
use crate::{RecipeError, Repeats, Settings};

pub(crate) struct Doors;

impl Operations for Doors {
    fn instead_of(&self, key: &str) -> Option<&'static str> {
        match key {
            "goal" | "goals" | "exit" => Some("place the ways out with `fixed_doors`"),
            "grades" => Some("give a `grade`, or a curve of `detours`"),
            "opals" => Some("list such pieces among the `shapes`"),
            "strategy" => Some("there is one way to find them, so leave it out"),
            _ => None,
        }
    }

    fn usage(&self) -> Option<&'static str> {
        Some("doors take `size`, `colours`, `doors`, `locks` and `detours`")
    }

    fn take_foreign_values(&self, settings: &mut Settings) -> Vec<ForeignValue> {
        let instead = "use mirror, which counts other colours as the same too, or identical";
        Vec::from_iter(ForeignValue::take_repeats_by_moves(settings, instead))
    }

    fn settings_like(&self, level: &Level) -> Settings {
        level.puzzle.board().map(variants::among).unwrap_or_default()
    }

    fn settings_for_variants(&self, level: &Level) -> Result<Settings, RecipeError> {
        level.puzzle.board().map_or_else(|| Ok(Settings::default()), variants::close_to)
    }

    fn keep_difficulty(&self, level: &Level, settings: &mut Settings) {
        if let Some(detours) = level.difficulty() {
            let others = settings.require.take().unwrap_or_default();
            settings.require = Some(variants::only("detours", detours).over(&others));
        }
    }

    fn maker(
        &self,
        settings: &Settings,
        count: usize,
        effort: u64,
        _: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError> {
        Ok(Box::new(DoorMaker::new(settings, count, effort)?))
    }

    fn usual_repeats(&self) -> Repeats {
        USUAL_REPEATS
    }
}

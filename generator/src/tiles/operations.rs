//! Tile puzzles, as the rest of the generator sees them.

use slidegen_levels::Level;

use super::fingerprint;
use super::maker::TileMaker;
use crate::maker::Maker;
use crate::operations::{BatchCache, ForeignValue, Operations};
use crate::{Preset, RecipeError, Repeats, Settings, Size, Target};

pub(crate) struct Tiles;

impl Operations for Tiles {
    fn instead_of(&self, key: &str) -> Option<&'static str> {
        match key {
            "metric" => Some("a move is always one tile, so leave it out"),
            "grades" => Some("list the levels' `pars`"),
            "goal" => Some("say how the tiles must end with `target`"),
            _ if key.starts_with("allow_") => Some("every tile can move, so leave it out"),
            _ => None,
        }
    }

    fn usage(&self) -> Option<&'static str> {
        Some("tiles take `size`, `target` and a `par`, `curve` or `grade`")
    }

    fn take_foreign_values(&self, settings: &mut Settings) -> Vec<ForeignValue> {
        let instead = "every board leads to every other, so use identical or mirror";
        Vec::from_iter(ForeignValue::take_repeats_by_moves(settings, instead))
    }

    fn settings_like(&self, level: &Level) -> Settings {
        let (width, height) = level.puzzle.size();
        Settings {
            preset: Some(Preset::Tiles),
            size: Some(Size { width, height }.into()),
            target: level.puzzle.tiles().map(Target::of),
            ..Settings::default()
        }
    }

    fn maker(
        &self,
        settings: &Settings,
        count: usize,
        effort: u64,
        cache: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError> {
        Ok(Box::new(TileMaker::new(settings, count, effort, cache.get())?))
    }

    fn usual_repeats(&self) -> Repeats {
        fingerprint::USUAL_REPEATS
    }
}

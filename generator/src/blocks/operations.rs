//! Sliding blocks, as the rest of the generator sees them.

use slidegen_levels::Kind;
use slidegen_levels::{Level, Solution};

use super::maker::BlockMaker;
use super::variants;
use crate::maker::Maker;
use crate::operations::{BatchCache, Operations};
use crate::{RecipeError, Repeats, Settings};

pub(crate) struct Blocks;

impl Operations for Blocks {
    fn instead_of(&self, key: &str) -> Option<&'static str> {
        match key {
            "target" => Some("use the preset tiles, or place the ruby's goal with `goal`"),
            "grades" => Some("list the levels' `pars`"),
            _ => None,
        }
    }

    /// One board says too little about which shapes its maker allowed, so these are the defaults.
    fn settings_like(&self, _: &Level) -> Settings {
        Settings::default()
    }

    fn settings_for_variants(&self, level: &Level) -> Result<Settings, RecipeError> {
        let variants = |board| {
            variants::close_to(
                board,
                level.solution.as_ref().and_then(Solution::moves).unwrap_or_default(),
            )
        };
        level.puzzle.board().map_or_else(|| Ok(Settings::default()), variants)
    }

    fn settings_to_replace(&self, level: &Level, pack: &[Level]) -> Result<Settings, RecipeError> {
        let boards = pack.iter().filter_map(|level| level.puzzle.board_of(Kind::Blocks));
        level
            .puzzle
            .board()
            .map_or_else(|| Ok(Settings::default()), |it| variants::among(it, boards))
    }

    fn maker(
        &self,
        settings: &Settings,
        count: usize,
        effort: u64,
        _: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError> {
        Ok(Box::new(BlockMaker::new(settings, count, effort)?))
    }

    fn usual_repeats(&self) -> Repeats {
        Repeats::default()
    }
}

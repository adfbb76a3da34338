//! Sliding blocks, as the rest of the generator sees them.

use slidegen_levels::{Grade, Kind, Level, Solution};

use super::atlas::{self, Atlas};
use super::family::Family;
use super::guided::WORK_A_TRY;
use super::lanes::{self, Lanes};
use super::shared::ByBoards;
use super::{lengths, variants};
use crate::climbing::{ClimbingMaker, Families, Tuning};
use crate::layouts::SMALL_BOARD;
use crate::maker::Maker;
use crate::memory::ChapterMemory;
use crate::operations::{BatchCache, Operations};
use crate::recipe::Pars;
use crate::{RecipeError, Repeats, Settings, Strategy};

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
        cache: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError> {
        let families = Families::<Family>::new(settings)?;
        let family = &*families.plain;
        let pars = Pars::new(settings, count, family.standard.bands, family.usual_pars())?;
        family.check_pars(pars.allowed)?;
        let (standard, mut tuning) = (family.standard, tuning(family, &pars, effort));
        if Lanes::suit(family) {
            let made = |_: &_| Some(Lanes::new(family));
            if let Some((number, shared)) = cache.get::<ByBoards<Lanes>>().get(settings, made) {
                family.lanes.get_or_init(|| shared);
                let bytes = lanes::bytes(family.floor.size.area() as u64);
                tuning.memory.shared_tables.push((format!("lanes {number}"), bytes));
            }
        } else if Atlas::suits(family)
            && let Some((number, shared)) = cache.get::<ByBoards<Atlas>>().get(settings, Atlas::new)
        {
            family.atlas.get_or_init(|| shared);
            tuning.memory.shared_tables.push((format!("atlas {number}"), atlas::BYTES));
        }
        Ok(Box::new(ClimbingMaker::new(families, standard, pars, tuning)))
    }

    fn usual_repeats(&self) -> Repeats {
        Repeats::default()
    }
}

fn tuning(family: &Family, pars: &Pars, effort: u64) -> Tuning {
    let (usual_work, cells, area) =
        (family.usual_work(), family.floor.cells() as u64, family.floor.size.area() as u64);
    // About a second's worth on 5×5, in which the pool does several times as much. The least is for
    // a tiny board, where most finds are repeats.
    let work = (240 * usual_work).clamp(500 * usual_work.min(4000), 10_000_000 + 22 * usual_work);
    // A level with a length takes many beams, which grow with the board.
    let for_lengths = match family.allows_lengths && area > SMALL_BOARD as u64 {
        true => 15_000 * area.max(100).pow(2) * lengths::breadth(family.metric()) as u64,
        false => 0,
    };
    let patience = if family.is_beyond_proof { work.max(for_lengths) } else { work } / 4;
    let work = work.max(for_lengths);
    // A long chapter needs more of the pool, unless it is easy or its board is soon seen whole.
    let needs_pool = cells >= 25 && family.standard.bands.grade(pars.rise.1) != Grade::Easy;
    let percent = 100 + if needs_pool { 2 * pars.count().min(600) as u64 } else { 0 };
    let without_pool = if family.strategy == Strategy::Random { 8 } else { 1 };
    Tuning {
        usual_work,
        patience,
        allowance: effort * without_pool * work * percent / 100,
        depth_allowance: effort * work,
        max_step_down: 20,
        sampling_work: Some(WORK_A_TRY * usual_work),
        pool_lead: 8,
        pool_steps: 3 * cells,
        hunt_climbs: 16,
        hunt_steps: (2, 150),
        distinct_changes: cells / 20,
        // As if the board were full, of pieces of two cells.
        level_bytes: (16 * area + 56 * (area / 2), 27),
        // A search has at most 300,000 positions, whose keys grow with the board.
        memory: ChapterMemory { search: 24_000_000 + 90_000 * area, ..ChapterMemory::default() },
    }
}

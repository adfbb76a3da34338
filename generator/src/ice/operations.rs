//! Ice puzzles, as the rest of the generator sees them.

use slidegen_levels::Level;

use super::family::Family;
use super::{lengths, variants};
use crate::climbing::{ClimbingMaker, Families, Tuning, standard};
use crate::maker::Maker;
use crate::mechanics::blockers::BLOCKERS;
use crate::operations::{BatchCache, Operations};
use crate::recipe::Pars;
use crate::{RecipeError, Repeats, Settings};

/// The work after which a slot takes any par that its chapter allows, for each cell of the board.
/// It is about a third of a second on 8×8.
const PATIENCE_A_CELL: u64 = 100_000;

const MAX_USUAL_PAR_IF_ROOMY: u32 = 12;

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
        let families = Families::<Family>::new(settings)?;
        let family = &*families.plain;
        let standard = standard(settings, &family.floor, family.bands, self.usual_repeats());
        let area = family.floor.size.area() as u64;
        // A board below the usual size has no room for the longest solutions.
        let high = family.high_par().min(area as u32 + 1).max(4);
        // Many pieces on an open board have so many positions that each further move is dear to prove.
        let high = if family.is_roomy() { high.min(MAX_USUAL_PAR_IF_ROOMY + 1) } else { high };
        let pars = Pars::new(settings, count, family.bands, (3, high - 1))?;
        // The searches of a large board take far longer.
        let hunt_steps = if area > 100 { 32 } else { 200 };
        let mut tuning =
            Tuning::drifting(PATIENCE_A_CELL * area.clamp(64, 256), effort, hunt_steps);
        // As if a quarter of the cells had a wall.
        tuning.level_bytes = (1200 + 8 * area, 35);
        // The largest search keeps the moves of each position, and a larger board has more pieces.
        tuning.memory.search = 20_000_000 + 30_000 * area;
        if family.allows_lengths {
            let pieces = [&family.goals, &family.marbles, &family.stoppers];
            // A plan has at most five more of each than the least.
            let pieces: usize = pieces.map(|it| *it.end().min(&(it.start() + 5))).iter().sum();
            tuning.memory.search += lengths::BYTES_A_PIECE * pieces as u64;
        }
        if family.quotas.least(&BLOCKERS) == 0 && family.varies_only_in_start() {
            tuning.memory.own_tables =
                family.censuses.bytes(family.floor.open_cells(), family.stoppers.clone());
        }
        Ok(Box::new(ClimbingMaker::new(families, standard, pars, tuning)))
    }

    fn usual_repeats(&self) -> Repeats {
        Repeats::Reachable
    }
}

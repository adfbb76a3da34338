//! Door puzzles, as the rest of the generator sees them.

use slidegen_levels::Level;

use super::family::Family;
use super::{lengths, variants};
use crate::climbing::{ClimbingMaker, Families, Tuning, standard};
use crate::layouts::Measure;
use crate::maker::Maker;
use crate::operations::{BatchCache, ForeignValue, Operations};
use crate::recipe::{Pars, require};
use crate::{RecipeError, Repeats, Settings};

/// The work after which a slot takes any difficulty that its chapter allows, and gives up its
/// preferences, for each cell of the board. It is about a third of a second on 6×6.
const PATIENCE_A_CELL: u64 = 200_000;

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
        let families = Families::<Family>::new(settings)?;
        let family = &*families.plain;
        let standard = standard(settings, &family.floor, family.bands, self.usual_repeats());
        let (aims, counts_detours) = (aims(family, settings, count)?, !family.counts_par);
        let (open, area) = (family.floor.open_cells() as u64, family.floor.size.area() as u64);
        let mut tuning = Tuning::drifting(PATIENCE_A_CELL * open.clamp(16, 150), effort, 400);
        // As if the board were full, of pieces of two cells.
        tuning.level_bytes = (400 + 16 * area + 85 * area / 2, 27);
        // A search has at most 20,000 positions, each with a corner for every piece.
        tuning.memory.search = 2_000_000 + 20_000 * area;
        if family.allows_lengths {
            tuning.memory.search += lengths::BYTES_A_PIECE * area / 2;
        }
        let mut maker = ClimbingMaker::new(families, standard, aims, tuning);
        maker.counts_detours = counts_detours;
        Ok(Box::new(maker))
    }

    fn usual_repeats(&self) -> Repeats {
        Repeats::Mirror
    }
}

/// The pars or the detours of so many levels, checked against the other keys.
fn aims(family: &Family, settings: &Settings, count: usize) -> Result<Pars, RecipeError> {
    let (cells, range) =
        (family.floor.open_cells() as u32, family.required.range(Measure::Detours));
    let usual = (0, (cells / 3).min(12));
    let aims = match family.counts_par {
        true => Pars::new(settings, count, family.bands, (1, cells / 3 + usual.1))?,
        false => Pars::of_detours(settings, range, count, family.bands, usual)?,
    };
    let (low, high) = (aims.allowed.low(), aims.allowed.high().unwrap_or(u32::MAX));
    if family.counts_par {
        let least = *family.colours.start() as u32 + range.map_or(0, |it| it.low());
        let lowest = if aims.is_exact { low } else { high };
        require!(
            lowest >= least,
            "par counts a move for each piece and each detour, so these levels have a par of \
             {least} or more, not {lowest}; give `detours` instead, or fewer `colours`"
        );
    } else if let Some(range) = range {
        let do_agree = match aims.is_exact {
            true => range.distance(low.into()) + range.distance(high.into()) == 0,
            false => low <= range.high().unwrap_or(u32::MAX) && range.low() <= high,
        };
        require!(
            do_agree,
            "the levels are to have {} detours, but `require` allows {range}; make them agree",
            aims.allowed
        );
    }
    Ok(aims)
}

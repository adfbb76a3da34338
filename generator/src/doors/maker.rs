//! A chapter of door levels.

use slidegen_levels::{Bands, Level};

use super::climb::Climb;
use super::family::{Family, Measure};

use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::climbing::{self, ClimbingHunter, Start, Wanted};
use crate::dice::Dice;
use crate::maker::{Hunter, Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::recipe::{Pars, require};
use crate::{RecipeError, Repeats, Settings, Standard};

pub(super) const USUAL_REPEATS: Repeats = Repeats::Mirror;

/// The work after which a slot takes any difficulty that its chapter allows, and gives up its
/// preferences, for each cell of the board. It is about a third of a second on 6×6.
const PATIENCE_A_CELL: u64 = 200_000;

pub(crate) struct DoorMaker {
    pub(super) family: Family,
    pub(super) standard: Standard,
    /// Pars or detours, as `counts_par` says.
    aims: Pars,
    pub(super) counts_par: bool,
    effort: u64,
}

impl DoorMaker {
    pub fn new(settings: &Settings, count: usize, effort: u64) -> Result<Self, RecipeError> {
        let family = Family::new(settings)?;
        let standard = Standard::of(settings, Bands::of_detours(), USUAL_REPEATS);
        let counts_par = settings.par.or(settings.curve).is_some() || settings.pars.is_some();
        let (cells, range) = (family.open_cells() as u32, family.required(Measure::Detours));
        let usual = (0, (cells / 3).min(12));
        let aims = match counts_par {
            true => Pars::new(settings, count, standard.bands, (1, cells / 3 + usual.1))?,
            false => Pars::of_detours(settings, range, count, standard.bands, usual)?,
        };
        let (low, high) = (aims.allowed.low(), aims.allowed.high().unwrap_or(u32::MAX));
        if counts_par {
            let least = *family.colours.start() as u32 + range.map_or(0, |it| it.low());
            let lowest = if aims.is_exact { low } else { high };
            require!(
                lowest >= least,
                "par counts a move for each piece and each detour, so these levels have a par of \
                 {least} or more, not {lowest}; give `detours` instead, or fewer `colours`"
            );
        } else if let Some(range) = range {
            let is_met = [low, high].map(|it| range.distance(it.into()) == 0);
            require!(
                if aims.is_exact {
                    is_met == [true; 2]
                } else {
                    low <= range.high().unwrap_or(u32::MAX) && range.low() <= high
                },
                "the levels are to have {} detours, but `require` allows {range}; make them agree",
                aims.allowed
            );
        }
        Ok(Self { family, standard, aims, counts_par, effort })
    }

    fn start(&self) -> impl Start<Climb<'_>> {
        |wanted: &Wanted, dice: &mut Dice, budget: &mut Budget| {
            Climb::new(self, wanted, dice, budget)
        }
    }

    fn patience(&self) -> u64 {
        PATIENCE_A_CELL * self.family.open_cells().clamp(16, 150) as u64
    }

    /// What to change when nothing is found, beside the difficulty.
    fn remedies(&self) -> Vec<(&'static str, &'static str)> {
        let mut remedies =
            vec![("size", "another size"), ("empty", "another range of empty cells")];
        if self.family.has_fixed_doors() {
            remedies.push(("fixed_doors", "other doors"));
        } else {
            remedies.push(("door_width", "wider doors"));
            remedies
                .extend((*self.family.colours.start() > 1).then_some(("colours", "fewer colours")));
        }
        remedies
    }
}

impl Maker for DoorMaker {
    fn standard(&self) -> Standard {
        self.standard
    }

    fn allowance(&self) -> u64 {
        10 * self.effort * self.patience()
    }

    /// As if the board were full, of pieces of two cells.
    fn level_bytes(&self) -> u64 {
        let cells = self.family.size.area() as u64;
        400 + 16 * cells + 85 * cells / 2 + 27 * u64::from(self.aims.mean().min(1000))
    }

    /// A search has at most 20,000 positions, each with a corner for every piece.
    fn memory(&self) -> ChapterMemory {
        let search = 2_000_000 + 20_000 * self.family.size.area() as u64;
        ChapterMemory { search, ..ChapterMemory::default() }
    }

    fn find(&self, SlotRound { slot, dice, .. }: SlotRound, budget: &mut Budget) -> Option<Level> {
        climbing::find(self.start(), self.aims.aim(slot), self.patience(), dice, budget)
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.aims.difficulty(slot)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.aims.place(slot)
    }

    fn rank(&self, level: &Level) -> u32 {
        if self.counts_par { level.par } else { level.difficulty() }.unwrap_or(0)
    }

    fn hunter(&self) -> Option<Box<dyn Hunter + '_>> {
        let advice =
            Advice::new("no layout that was tried has a level with a detour", self.remedies());
        Some(Box::new(ClimbingHunter::new(self.start(), 400, advice)))
    }

    fn describe(&self, empty: &[usize]) -> String {
        let (size, aims) = (self.family.size, self.aims.describe(empty));
        if self.counts_par {
            format!("{size} with par {aims}")
        } else {
            format!("{size} with detours {aims}")
        }
    }

    fn advise(&self, _: usize, _: usize, miss: Miss) -> Advice {
        let key = self.aims.key();
        if miss == Miss::OnlyRepeats {
            let remedies =
                vec![("count", "a lower count"), (key, "a wider range"), ("size", "a larger size")];
            return Advice::new(Advice::ONLY_REPEATS, remedies);
        }
        let easier = (key, if self.counts_par { "another par" } else { "fewer detours" });
        let remedies = [vec![easier], self.remedies(), vec![("effort", "more effort")]].concat();
        Advice::new("no layout that was tried has such a level", remedies)
    }
}

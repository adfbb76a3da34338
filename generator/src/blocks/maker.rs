//! A chapter of block levels.

use slidegen_levels::{Bands, Grade, Level, Solution};

use super::epochs::Epochs;
use super::family::Family;
use super::guided::{Guided, usual_work};
use super::hunter::BlockHunter;
use super::preferences::Preferences;
use super::{Candidate, advice, random};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::maker::{Hunter, Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::recipe::Pars;
use crate::{MAX_LEVELS, RecipeError, Repeats, Settings, Standard, Strategy};

/// What each takes in `pack.json`.
const CELL_BYTES: u64 = 16;
const PIECE_BYTES: u64 = 56;
const MOVE_BYTES: u64 = 27;
/// Higher pars are not found in such numbers as would bear on a pack's size.
const HIGHEST_PAR: u32 = 1000;

pub(crate) struct BlockMaker {
    pub(super) family: Family,
    pub(super) standard: Standard,
    pub(super) strategy: Strategy,
    pars: Pars,
    effort: u64,
    epochs: Epochs,
}

impl BlockMaker {
    pub fn new(settings: &Settings, count: usize, effort: u64) -> Result<Self, RecipeError> {
        let family = Family::new(settings)?;
        let mut standard = Standard::of(settings, Bands::of(family.metric()), Default::default());
        // A looser rule for repeats says that the family is small, and pinned pieces never differ.
        let is_narrow = standard.repeats != Repeats::Reachable || !family.floor.pinned.is_empty();
        standard.allows_similar = settings.allow_similar.unwrap_or(is_narrow);
        let pars = Pars::new(settings, count, standard.bands, family.usual_pars())?;
        family.check_pars(pars.allowed)?;
        let (strategy, epochs) = (settings.strategy.unwrap_or_default(), Epochs::default());
        Ok(Self { family, standard, strategy, pars, effort, epochs })
    }

    fn patience(&self) -> u64 {
        let usual = usual_work(&self.family);
        // The least is for a tiny board, where most finds are repeats.
        (240 * usual).clamp(500 * usual.min(4000), 10_000_000 + 22 * usual)
    }

    pub fn level(&self, Candidate { board, solution }: Candidate) -> Level {
        self.standard.proven(board.into(), Solution::Moves(solution))
    }
}

impl Maker for BlockMaker {
    fn standard(&self) -> Standard {
        self.standard
    }

    /// About a second's worth on 5×5, in which the pool does several times as much. A long chapter
    /// needs more of the pool, unless it is easy or its board so small that it is soon seen whole.
    fn allowance(&self) -> u64 {
        let is_easy = self.standard.bands.grade(self.pars.rise.1) == Grade::Easy;
        let needs_pool = self.family.floor.cells() >= 25 && !is_easy;
        let percent = 100 + if needs_pool { 2 * self.pars.count().min(600) as u64 } else { 0 };
        let alone = if self.strategy == Strategy::Random { 8 } else { 1 };
        self.effort * alone * self.patience() * percent / 100
    }

    /// As if the board were full, of pieces of two cells.
    fn level_bytes(&self) -> u64 {
        let (cells, par) = (self.family.size.area() as u64, self.pars.mean().min(HIGHEST_PAR));
        cells * CELL_BYTES + cells / 2 * PIECE_BYTES + u64::from(par) * MOVE_BYTES
    }

    /// A search has at most 300,000 positions, whose keys grow with the board.
    fn memory(&self) -> ChapterMemory {
        let search = 10_000_000 + 90_000 * self.family.size.area() as u64;
        ChapterMemory { search, ..ChapterMemory::default() }
    }

    fn find(&self, slot_round: SlotRound, budget: &mut Budget) -> Option<Level> {
        let SlotRound { slot, round, mut dice, streams } = slot_round;
        let (family, bands, aim) = (&self.family, self.standard.bands, self.pars.aim(slot));
        let found = match self.strategy {
            Strategy::Guided => {
                let pool_dice = &|epoch, climb| streams(MAX_LEVELS + epoch, climb);
                let (pars, patience, epochs) = (self.pars.rise, self.patience() / 4, &self.epochs);
                let guided = Guided { family, bands, pars, patience, epochs, pool_dice };
                guided.find(aim, round, dice, budget)
            }
            Strategy::Random => loop {
                let wanted = Preferences::draw(family, aim.best, bands, &mut dice).after(round);
                let level = random::attempt(family, wanted, aim, &mut dice, budget);
                if level.is_some() || !budget.remains() {
                    break level;
                }
            },
        };
        found.map(|candidate| self.level(candidate))
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.pars.difficulty(slot)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.pars.place(slot)
    }

    fn hunter(&self) -> Option<Box<dyn Hunter + '_>> {
        let (pool, seen) = Default::default();
        Some(Box::new(BlockHunter { maker: self, pool, seen, epoch: 0 }))
    }

    fn release(&self) {
        self.epochs.clear();
    }

    fn describe(&self, empty: &[usize]) -> String {
        format!("{} with par {}", self.family.size, self.pars.describe(empty))
    }

    fn advise(&self, first: usize, _: usize, miss: Miss) -> Advice {
        match miss {
            Miss::OnlyRepeats => advice::for_repeats(self, self.pars.key()),
            _ => advice::for_nothing(self, self.pars.key(), self.pars.aim(first).low),
        }
    }
}

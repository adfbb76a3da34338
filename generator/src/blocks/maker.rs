//! A chapter of block levels.

use slidegen_levels::{Bands, Level, Puzzle, Solution};

use super::family::Family;
use super::{Candidate, advice, guided, random};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::maker::{Maker, SlotRound};
use crate::recipe::{Pars, Span};
use crate::{RecipeError, Settings, Standard, Strategy};

/// What each takes in `pack.json`.
const CELL_BYTES: u64 = 16;
const PIECE_BYTES: u64 = 56;
const MOVE_BYTES: u64 = 27;
/// Higher pars are not found in such numbers as would bear on a pack's size.
const HIGHEST_PAR: u32 = 1000;

pub(crate) struct BlockMaker {
    pub family: Family,
    pub(super) standard: Standard,
    pub(super) strategy: Strategy,
    pars: Pars,
    effort: u64,
}

impl BlockMaker {
    pub fn new(settings: &Settings, count: usize, effort: u64) -> Result<Self, RecipeError> {
        let family = Family::new(settings)?;
        let standard = Standard::of(settings, Bands::of(family.metric), Default::default());
        let pars = Pars::new(settings, count, standard.bands, family.usual_pars())?;
        Ok(Self { family, standard, strategy: settings.strategy.unwrap_or_default(), pars, effort })
    }

    pub fn level(&self, Candidate { board, solution }: Candidate) -> Level {
        self.standard.proven(board.into(), Solution::Blocks(solution))
    }

    fn pars_between(&self, first: usize, last: usize) -> Span {
        self.pars.between(self.pars.aim(first), self.pars.aim(last))
    }
}

impl Maker for BlockMaker {
    fn standard(&self) -> Standard {
        self.standard
    }

    /// A few seconds' worth, and less on boards so small that they are soon seen whole.
    fn allowance(&self) -> u64 {
        let cells = self.family.size.area() as u64;
        self.effort * (8000 * cells.pow(3)).min(2_500_000 * cells.clamp(25, 80))
    }

    /// As if the board were full, of pieces of two cells.
    fn level_bytes(&self) -> u64 {
        let (cells, par) = (self.family.size.area() as u64, self.pars.mean().min(HIGHEST_PAR));
        cells * CELL_BYTES + cells / 2 * PIECE_BYTES + u64::from(par) * MOVE_BYTES
    }

    fn find(&self, SlotRound { slot, dice, .. }: SlotRound, budget: &mut Budget) -> Option<Level> {
        // After this much work, a slot takes any par that is allowed.
        let patience = self.allowance() / 30;
        let aim = self.pars.aim(slot);
        let found = match self.strategy {
            Strategy::Guided => guided::find(&self.family, aim, patience, dice, budget),
            Strategy::Random => random::find(&self.family, aim, dice, budget),
        };
        found.map(|candidate| self.level(candidate))
    }

    fn has_boards_like(&self, puzzle: &Puzzle) -> bool {
        let Family { size, metric, .. } = self.family;
        (puzzle.size(), puzzle.metric()) == ((size.width, size.height), Some(metric))
    }

    fn describe(&self, first: usize, last: usize) -> String {
        format!("{} with par {}", self.family.size, self.pars_between(first, last))
    }

    fn advise(&self, first: usize, last: usize, miss: Miss) -> Advice {
        match miss {
            Miss::OnlyRepeats => advice::for_repeats(self, self.pars.key()),
            _ => advice::for_nothing(self, self.pars.key(), self.pars_between(first, last).low()),
        }
    }
}

//! A chapter of block, door or ice levels.

use slidegen_levels::{Bands, Level, Solution};

use super::epochs::Epochs;
use super::hunter::PoolHunter;
use super::slot::Slot;
use super::{Candidate, Climbable};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::layouts::Floor;
use crate::maker::{Hunter, Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::recipe::Pars;
use crate::{Repeats, Settings, Standard};

/// Higher pars are not found in such numbers as would bear on a pack's size.
const HIGHEST_PAR: u32 = 1000;

/// How a kind's climbs are run. Work is in the units of a [`Budget`].
pub(crate) struct Tuning {
    /// About the work of finding a level of middling difficulty without the pool.
    pub usual_work: u64,
    /// The work after which a slot takes any difficulty that its chapter allows.
    pub patience: u64,
    /// The work after which a slot gives up.
    pub allowance: u64,
    /// A climb may step down by less than this, to get off a small peak.
    pub max_step_down: usize,
    /// If this is set, a slot's climb lasts for so much work, and without the pool only tries fresh
    /// layouts. That suits a kind that rates every start of a layout at once. Any other keeps to one
    /// layout and its plan, and drifts among equal scores until it stalls.
    pub sampling_work: Option<u64>,
    /// For each unit of work that a slot has waited, the pool that it may use has had this many.
    pub pool_lead: u64,
    /// The steps of a climb that feeds the pool.
    pub pool_steps: u64,
    /// The climbs in an epoch of a hunt, and the steps of each at first and at most.
    pub hunt_climbs: usize,
    pub hunt_steps: (u64, u64),
    /// The changes that keep a level from looking like others from the same layout of the pool.
    pub distinct_changes: u64,
    /// About the bytes of `pack.json` that a board takes, and each move of its solution.
    pub level_bytes: (u64, u64),
    pub memory: ChapterMemory,
}

impl Tuning {
    /// That of a kind that drifts, with so much `patience` and climbs of so many steps in a hunt.
    pub fn drifting(patience: u64, effort: u64, hunt_steps: u64) -> Self {
        Self {
            usual_work: patience / 8,
            patience,
            allowance: 10 * effort * patience,
            max_step_down: 0,
            sampling_work: None,
            pool_lead: 1,
            pool_steps: hunt_steps / 4,
            hunt_climbs: 8,
            hunt_steps: (hunt_steps / 8, hunt_steps),
            distinct_changes: hunt_steps / 16,
            level_bytes: (0, 0),
            memory: ChapterMemory::default(),
        }
    }
}

pub(crate) struct ClimbingMaker<F: Climbable> {
    pub family: F,
    pub standard: Standard,
    /// The difficulty of each slot.
    pub aims: Pars,
    /// Whether those are detours, and not pars.
    pub counts_detours: bool,
    pub tuning: Tuning,
    pub(super) epochs: Epochs<F::Plan>,
}

impl<F: Climbable> ClimbingMaker<F> {
    pub fn new(family: F, standard: Standard, aims: Pars, tuning: Tuning) -> Self {
        Self { family, standard, aims, counts_detours: false, tuning, epochs: Epochs::new() }
    }

    pub(super) fn level(&self, Candidate { board, solution }: Candidate) -> Level {
        self.standard.proven(board.into(), Solution::Moves(solution))
    }
}

impl<F: Climbable> Maker for ClimbingMaker<F> {
    fn standard(&self) -> Standard {
        self.standard
    }

    fn allowance(&self) -> u64 {
        self.tuning.allowance
    }

    fn level_bytes(&self) -> u64 {
        let (board, each_move) = self.tuning.level_bytes;
        board + each_move * u64::from(self.aims.mean().min(HIGHEST_PAR))
    }

    fn memory(&self) -> ChapterMemory {
        self.tuning.memory.clone()
    }

    fn find(&self, round: SlotRound, budget: &mut Budget) -> Option<Level> {
        let SlotRound { slot, round, dice, streams } = round;
        let mut slot =
            Slot { maker: self, aim: self.aims.aim(slot), repeats: round, dice, streams };
        F::find(&mut slot, budget).map(|found| self.level(found))
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.aims.difficulty(slot)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.aims.place(slot)
    }

    fn rank(&self, level: &Level) -> u32 {
        if self.counts_detours { level.difficulty() } else { level.par }.unwrap_or(0)
    }

    fn hunter(&self) -> Option<Box<dyn Hunter + '_>> {
        Some(Box::new(PoolHunter::new(self)))
    }

    fn release(&self) {
        self.epochs.clear();
    }

    fn describe(&self, empty: &[usize]) -> String {
        let what = if self.counts_detours { "detours" } else { "par" };
        format!("{} with {what} {}", self.family.floor().size, self.aims.describe(empty))
    }

    fn advise(&self, first: usize, _: usize, miss: Miss) -> Advice {
        self.family.advise(miss, Some(self.aims.key()), self.aims.aim(first).low)
    }
}

/// What a chapter on this `floor` holds its levels to, if its kind has these `bands` and this rule
/// for `repeats`.
pub(crate) fn standard(
    settings: &Settings,
    floor: &Floor,
    bands: Bands,
    repeats: Repeats,
) -> Standard {
    let mut standard = Standard::of(settings, bands, repeats);
    // A looser rule for repeats says that the family is small, and pinned pieces never differ.
    let is_narrow = standard.repeats as u8 > repeats as u8 || !floor.pinned.is_empty();
    standard.allows_similar = settings.allow_similar.unwrap_or(is_narrow);
    standard
}

//! What finds the levels of one chapter.
//!
//! A chapter has one *slot* for each level that it asks for. Slots, threads, shards and resuming
//! see only a [`Maker`] and the [`Level`]s that it gives, and so are the same for every kind.

use slidegen_levels::{Level, Solution};

use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::memory::ChapterMemory;
use crate::{Settings, Standard};

/// The slot whose streams say where each spread starts. No level or pool gets so far.
const SPREADING_SLOT: usize = u32::MAX as usize - 1;

/// The slots whose streams are the same in every chapter of a batch, for work that those share.
pub(crate) const BATCH_SLOTS: std::ops::Range<usize> = 1 << 30..1 << 31;

/// One try at filling a slot. A slot goes on to its next round when it passes over a level.
pub(crate) struct SlotRound<'a> {
    pub slot: usize,
    pub round: usize,
    pub dice: Dice,
    /// The chapter's streams, by slot and round. Those of slots from [`crate::MAX_LEVELS`] on are
    /// for work that all its slots share.
    pub streams: &'a (dyn Fn(usize, usize) -> Dice + Sync),
}

impl SlotRound<'_> {
    /// The choices that are [spread](Self::spread) over a chapter. Each is the step from one slot to
    /// the next, as a share of 2⁶⁴: the fractions of the golden ratio, of √2 and of √3.
    pub const SYMMETRY: u64 = 0x9e37_79b9_7f4a_7c15;
    pub const BOARD: u64 = 0x6a09_e667_f3bc_c908;
    pub const OUTLINE: u64 = 0xbb67_ae85_84ca_a73b;

    /// This slot's number below `end` for a `choice`. It is the same in every round. Unlike rolls of
    /// the dice, such numbers come up evenly in any run of slots, so a share holds in a small pack too.
    pub fn spread(&self, choice: u64, end: usize) -> usize {
        let start = (self.streams)(SPREADING_SLOT, usize::from(choice as u8)).bits();
        let place = start.wrapping_add(choice.wrapping_mul(self.slot as u64));
        ((u128::from(place) * end as u128) >> 64) as usize
    }

    /// The level that `maker` finds in this round. There is none once the budget is abandoned: a
    /// search that was cut short may have led to another level than the seed gives.
    pub fn run(self, maker: &dyn Maker, budget: &mut Budget) -> Option<Level> {
        maker.find(self, budget).filter(|_| !budget.is_abandoned())
    }
}

/// The levels that one chapter asks for, checked.
pub(crate) trait Maker: Send + Sync {
    /// What its levels are held to.
    fn standard(&self) -> Standard;

    /// The work allowed for one slot, over all its rounds.
    fn allowance(&self) -> u64;

    /// About the bytes of `pack.json` that its average level takes for its board and solution. It
    /// errs on the high side.
    fn level_bytes(&self) -> u64;

    /// What it takes to find its levels. This too errs on the high side.
    fn memory(&self) -> ChapterMemory;

    /// Looks for a finished level. What it gives depends on `slot_round` and on the work spent
    /// alone, unless the budget is abandoned. Call it through [`SlotRound::run`].
    fn find(&self, slot_round: SlotRound, budget: &mut Budget) -> Option<Level>;

    /// The same for slots that would take the same levels, so that if one finds none, nor will the
    /// rest.
    fn difficulty(&self, slot: usize) -> u32;

    /// The place in the chapter of a slot's level, if the recipe plans one for each.
    fn place(&self, slot: usize) -> Option<usize>;

    /// What puts its levels in order, the easiest first.
    fn rank(&self, level: &Level) -> u32 {
        level.solution.as_ref().map_or(0, Solution::length)
    }

    /// A search for its hardest level, if its kind has layouts to climb through.
    fn hunter(&self) -> Option<Box<dyn Hunter + '_>> {
        None
    }

    /// Frees what it has worked out for its slots, now that they are filled.
    fn release(&self) {}

    /// The keys that can have no effect on its levels.
    fn idle_keys(&self) -> Vec<IdleKey> {
        Vec::new()
    }

    /// What the `empty` slots would have held, as in `5x5 with par 60..80`. There is at least one.
    fn describe(&self, empty: &[usize]) -> String;

    /// Why the slots from `first` to `last` stayed empty, and what to change.
    fn advise(&self, first: usize, last: usize, miss: Miss) -> Advice;
}

/// A key that can have no effect.
#[derive(Clone, Copy)]
pub(crate) struct IdleKey {
    pub is_stated: fn(&Settings) -> bool,
    /// The reason and what to do, with keys in backticks.
    pub why: &'static str,
}

/// One stretch of a hunt, whose result is the same on any number of threads.
#[derive(Clone, Copy)]
pub(crate) struct Epoch<'a> {
    /// The layouts to try, at most [`Hunter::epoch_attempts`].
    pub attempts: u64,
    /// The [difficulty](Level::difficulty) to beat.
    pub record: u32,
    /// The hunt's streams, by epoch and climb.
    pub dice: &'a (dyn Fn(usize, usize) -> Dice + Sync),
    pub is_wanted: &'a (dyn Fn(&Level) -> bool + Sync),
    pub abandoned: &'a (dyn Fn() -> bool + Sync),
}

/// The search of a hunt, which has no difficulty at which to stop.
pub(crate) trait Hunter {
    /// The attempts of the next epoch. The first are short, since one that is stopped is lost.
    fn epoch_attempts(&self) -> u64;

    /// The hardest level of an epoch that keeps the rules, beats the record and is wanted.
    fn advance(&mut self, epoch: Epoch) -> Option<Level>;

    /// What to change if it finds nothing.
    fn advise(&self) -> Advice;
}

//! A chapter of block, door or ice levels, as the rest of the generator sees it.

use slidegen_levels::Level;

use super::hunter::PoolHunter;
use super::{Climbable, ClimbingMaker, Slot};
use crate::Standard;
use crate::advice::{Advice, Miss, Remedy};
use crate::budget::Budget;
use crate::maker::{Hunter, IdleKey, Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::recipe::Aim;

/// Higher pars are not found in such numbers as would bear on a pack's size.
const HIGHEST_PAR: u32 = 1000;

/// With each so many rounds, a slot may stray one move farther from the difficulty that it wants.
const ROUNDS_A_MOVE: usize = 6;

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
        let choices = [SlotRound::OUTLINE, SlotRound::SYMMETRY];
        let own_look = self.families.look(choices.map(|it| round.spread(it, 100)));
        let SlotRound { slot, round, dice, streams } = round;
        let (aim, repeats) = (self.aims.aim(slot), round);
        let mut slot =
            Slot { maker: self, aim, own_look, repeats, dice, reached: 0, highest: None, streams };
        if slot.roams() {
            // Another difficulty has more layouts, and puts a rerun elsewhere in the chapter.
            let Aim { low, best, high } = slot.aim;
            // A kind that samples rates every start, and so has already tried the layouts of other pars.
            let drifts = self.tuning.sampling_work.is_none();
            let wider = if drifts { (round / ROUNDS_A_MOVE) as u32 } else { 0 };
            let lowest = slot.target(budget).window.0.min(best.saturating_sub(wider)).max(low);
            let highest = best.saturating_add(wider).min(high);
            slot.aim.best = slot.dice.between(lowest as usize, highest as usize) as u32;
        }
        F::find(&mut slot, budget).map(|found| self.level(found))
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.aims.difficulty(slot)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.aims.place(slot)
    }

    fn rank(&self, level: &Level) -> u32 {
        if self.counts_detours { level.difficulty() } else { level.par_or_length() }.unwrap_or(0)
    }

    fn hunter(&self) -> Option<Box<dyn Hunter + '_>> {
        F::own_hunter(self).or_else(|| Some(Box::new(PoolHunter::new(self))))
    }

    fn release(&self) {
        self.epochs.clear();
    }

    fn idle_keys(&self) -> Vec<IdleKey> {
        self.families.idle_keys()
    }

    fn describe(&self, empty: &[usize]) -> String {
        let what = if self.counts_detours { "detours" } else { "par" };
        format!("{} with {what} {}", self.families.plain.floor().size, self.aims.describe(empty))
    }

    fn advise(&self, first: usize, _: usize, miss: Miss) -> Advice {
        let family = &self.families.plain;
        let mut advice = family.advise(miss, Some(self.aims.key()), self.aims.aim(first).low);
        if miss != Miss::OnlyRepeats && self.families.needs_proofs() && family.outgrows_proofs() {
            advice.remedies.insert(0, Remedy::NO_PROOF);
        }
        advice
    }
}

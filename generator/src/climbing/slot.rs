//! The search for one level of a chapter.
//!
//! The more work a slot has spent, in this round or its earlier ones, the less it asks and the later
//! the pool that it climbs from. It reckons all that in work, never in time, so it goes the same way
//! on any machine.

use std::sync::Arc;

use slidegen_levels::Grade;

use super::families::Look;
use super::pool::Pool;
use super::{Candidate, Climbable, Climber, ClimbingMaker, Target, Tuning};
use crate::MAX_LEVELS;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

/// How long a slot that drifts climbs alone, as a multiple of its patience. Most levels are found
/// by then, and sooner than a pool could be grown.
const WORK_WITHOUT_POOL: u64 = 4;

/// How long it holds out for a symmetric start, and for an outline, that the recipe only asks of
/// some levels. These too are multiples of its patience.
const SYMMETRY_PATIENCE: u64 = 1;
const OUTLINE_PATIENCE: u64 = 2;

/// What it costs to draw an outline and check the recipe against it.
const WORK_AN_OUTLINE: u64 = 2000;

pub(crate) struct Slot<'a, F: Climbable> {
    pub maker: &'a ClimbingMaker<F>,
    pub aim: Aim,
    /// The look that has fallen to it.
    pub(super) own_look: Look,
    /// How many of its finds have repeated an earlier level, or were reruns.
    pub repeats: usize,
    pub dice: Dice,
    /// The chapter's streams, of which the pool has some.
    pub(super) streams: &'a (dyn Fn(usize, usize) -> Dice + Sync),
}

impl<F: Climbable> Slot<'_, F> {
    /// What will do by now.
    pub fn target(&self, budget: &Budget) -> Target {
        let (spent, patience) = (budget.spent(), self.maker.tuning.patience);
        let (window, is_strict) = (self.aim.window(spent, patience), spent < patience);
        Target { window, is_strict, repeats: self.repeats, ..Target::exactly(self.aim.best) }
    }

    /// Whether it looks beyond the layouts that suit it best, as it does in every other round
    /// once those have proved to be taken.
    pub fn roams(&self) -> bool {
        self.repeats > 0 && self.repeats.is_multiple_of(2)
    }

    /// The look that it still holds out for.
    pub fn look(&self, budget: &Budget) -> Look {
        let (own, least) = (self.own_look, self.maker.families.least_look());
        let waits = |patience: u64| budget.spent() < patience * self.maker.tuning.patience;
        Look {
            has_outline: least.has_outline || own.has_outline && waits(OUTLINE_PATIENCE),
            is_symmetric: least.is_symmetric || own.is_symmetric && waits(SYMMETRY_PATIENCE),
        }
    }

    /// Stops holding out for a symmetric start, and says whether it was.
    pub fn forgo_symmetry(&mut self) -> bool {
        std::mem::take(&mut self.own_look.is_symmetric)
    }

    /// Any family with that look, unless it finds no outline.
    pub fn family(&mut self, budget: &mut Budget) -> Option<Arc<F>> {
        let look = self.look(budget);
        budget.spend(if look.has_outline { WORK_AN_OUTLINE } else { 0 });
        self.maker.families.draw(look, &mut self.dice)
    }

    /// Makes one climb after another, each with a family and a plan of its own. Once it has long failed,
    /// every other one starts from the pool, unless it wants an easy level: depth is all that a
    /// pool has to offer.
    pub fn climb_with_new_plans(&mut self, budget: &mut Budget) -> Option<Candidate> {
        let ClimbingMaker { standard, tuning, .. } = self.maker;
        let is_easy = standard.bands.grade(self.aim.best) == Grade::Easy;
        let (mut level, mut may_use_pool) = (None, false);
        while level.is_none() && budget.remains() {
            let Some(family) = self.family(budget) else { continue };
            let target = self.target(budget);
            let plan = family.plan(&target, &mut self.dice);
            let work_alone =
                if may_use_pool { WORK_WITHOUT_POOL * tuning.patience } else { u64::MAX };
            level = self.climb(family, target, plan, work_alone, budget);
            may_use_pool = !may_use_pool && !is_easy;
        }
        level
    }

    /// Makes one climb. If the slot has spent more than `work_alone`, it starts from the pool, and
    /// takes on the family of the layout that it finds there.
    pub fn climb(
        &mut self,
        family: Arc<F>,
        target: Target,
        plan: F::Plan,
        work_alone: u64,
        budget: &mut Budget,
    ) -> Option<Candidate> {
        let &Tuning { usual_work, sampling_work, pool_lead, distinct_changes, .. } =
            &self.maker.tuning;
        let mut climber = Climber::new(family, &self.maker.tuning, target, plan, self.dice.fork());
        climber.earlier_work = budget.spent();
        let (mut length, mut is_from_pool) = (sampling_work, false);

        if let Some(beyond) = budget.spent().checked_sub(work_alone) {
            let due = 1 + pool_lead * beyond;
            let pool = self.pool(due, budget)?;
            if let Some(work) = sampling_work {
                // Fresh layouts are seldom deep, so waiting for the pool is worth more than trying.
                if pool.depth() < target.window.0 {
                    budget.spend(((pool.work - due) / pool_lead).max(usual_work));
                    return None;
                }
                climber.is_rare =
                    !climber.family.floor().is_large() && pool.has_few_as_deep_as(target.window.0);
                if climber.is_rare {
                    budget.spend(work);
                    length = Some(usual_work / 6);
                }
            }
            is_from_pool = self.roams() && pool.start_anywhere(&mut climber, budget)
                || pool.start(&mut climber, true, budget).is_some();
        }

        let distinct = distinct_changes.saturating_sub(climber.earlier_work / (8 * usual_work));
        let mut changes_due = if is_from_pool { distinct } else { 0 };
        let mut has_moved = is_from_pool;
        let end = length.map_or(u64::MAX, |length| budget.spent() + length);
        while budget.spent() < end && budget.remains() {
            if has_moved
                && changes_due == 0
                && let Some(level) = F::harvest(&mut climber, budget)
            {
                return Some(level);
            } else if F::is_stalled(&climber) {
                break;
            }
            has_moved = climber.step(sampling_work.is_some() && !is_from_pool, budget);
            changes_due = changes_due.saturating_sub(has_moved.into());
        }
        None
    }

    /// The first of the chapter's pools that has had so much `work`, unless the slot is abandoned.
    fn pool(&self, work: u64, budget: &Budget) -> Option<Arc<Pool<F>>> {
        let maker = self.maker;
        maker.epochs.after_work(work, |pool, epoch, number| {
            let mut dice = (self.streams)(MAX_LEVELS + epoch, number);
            // The highest difficulties are the rarest, so most climbs go for those.
            let (low, high) = (maker.aims.rise.0 as usize, maker.aims.rise.1 as usize);
            let best = if dice.percent(80) { high } else { dice.between(low.midpoint(high), high) };
            // Variants are the quickest way to more deep layouts. So the pool takes them in before
            // the slots that wait for it give up, and sooner if no other difficulty will do.
            let Tuning { pool_lead, allowance, .. } = maker.tuning;
            let wait = allowance / if maker.aims.is_exact { 4 } else { 2 };
            let wants_new_lanes = pool.work / pool_lead < wait;
            let target = Target { wants_new_lanes, ..Target::exactly(best as u32) };
            let climber = maker.climber(target, dice);
            let mut own = budget.unlimited();
            let result = pool.climb(climber, maker.tuning.pool_steps, &mut own, |_, _| {});
            (!own.is_abandoned()).then_some(result)
        })
    }
}

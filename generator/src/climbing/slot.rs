//! The search for one level of a chapter.
//!
//! The more work a slot has spent, in this round or its earlier ones, the less it asks and the later
//! the pool that it climbs from. It reckons all that in work, never in time, so it goes the same way
//! on any machine.

use std::sync::Arc;

use slidegen_levels::Grade;

use super::families::Look;
use super::pool::Pool;
use super::{Candidate, Climbable, Climber, ClimbingMaker, Origin, Target, Tuning};
use crate::MAX_LEVELS;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::maker::BATCH_SLOTS;
use crate::recipe::Aim;

/// How long a slot that drifts climbs alone, as a multiple of its patience. Most levels are found
/// by then, and sooner than a pool could be grown.
const WORK_WITHOUT_POOL: u64 = 4;

/// How long it holds out for a symmetric start, and for an outline, that the recipe only asks of
/// some levels. These too are multiples of its patience.
const SYMMETRY_PATIENCE: u64 = 1;
const OUTLINE_PATIENCE: u64 = 2;

/// An easy slot that drifts takes one move more than it wants after this part of its patience.
const EASY_HASTE: u64 = 16;

/// A climb that stalls is worth taking up again if it has reached this percentage of what is wanted.
const NEAR_PERCENT: u32 = 80;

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
    /// The highest difficulty at which one of its climbs has ended.
    pub(super) reached: u32,
    /// Of its climbs that have stalled below what it wanted then, the highest.
    pub(super) highest: Option<Climber<'a, F>>,
    /// The chapter's streams, of which the pool has some.
    pub(super) streams: &'a (dyn Fn(usize, usize) -> Dice + Sync),
}

impl<'a, F: Climbable> Slot<'a, F> {
    /// What will do by now.
    pub fn target(&self, budget: &Budget) -> Target {
        let (spent, patience) = (budget.spent(), self.maker.tuning.patience);
        let (mut window, is_strict) = (self.aim.window(spent, patience), spent < patience);
        if self.is_easy() && self.maker.tuning.sampling_work.is_none() {
            // Easy levels are found soon, unless their solutions are too short to need all their parts.
            let more = (EASY_HASTE * spent.min(patience) / patience).isqrt() as u32;
            window.1 = window.1.max(self.aim.high.min(self.aim.best + more));
        }
        Target { window, is_strict, repeats: self.repeats, ..Target::exactly(self.aim.best) }
    }

    fn is_easy(&self) -> bool {
        self.maker.standard.bands.grade(self.aim.best) == Grade::Easy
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

    /// Makes one climb after another, each with a family and a plan of its own. Every other one goes on
    /// from the highest so far if that came near, or else, once the slot has long failed, starts from
    /// the pool. An easy slot does neither: depth is all that those have to offer.
    pub fn climb_with_new_plans(&mut self, budget: &mut Budget) -> Option<Candidate> {
        let patience = self.maker.tuning.patience;
        let (mut level, mut may_reuse) = (None, false);
        while level.is_none() && budget.remains() {
            let target = self.target(budget);
            // The slot may also have come to settle for what that climb had reached.
            let percent = if may_reuse { NEAR_PERCENT } else { 100 };
            let is_near = |it: &mut Climber<F>| 100 * it.difficulty() >= percent * target.window.0;
            if let Some(mut climber) = self.highest.take_if(is_near) {
                (climber.target, climber.idle_steps, may_reuse) = (target, 0, false);
                let layout = climber.here.take()?.layout;
                climber.here = F::rate(&mut climber, layout, Origin::Pool, i64::MIN, budget);
                level = self.go_on(climber, true, 0, None, budget);
                continue;
            }
            // Symmetric starts may all fall far short, and then the rest of its patience is better spent.
            if budget.spent() > patience / 4 && 3 * self.reached < 2 * target.window.0 {
                self.forgo_symmetry();
            }
            let Some(family) = self.family(budget) else { continue };
            let plan = family.plan(&target, &mut self.dice);
            let work_alone = if may_reuse { WORK_WITHOUT_POOL * patience } else { u64::MAX };
            level = self.climb(family, target, plan, work_alone, budget);
            may_reuse = !may_reuse && !self.is_easy();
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
            self.give_up_if_beyond(pool.depth(), beyond, budget);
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
        self.go_on(climber, is_from_pool, if is_from_pool { distinct } else { 0 }, length, budget)
    }

    /// Climbs until there is a level, for at most this `length` of work. A climber that `is_placed` on
    /// some layout must first make so many changes to it.
    fn go_on(
        &mut self,
        mut climber: Climber<'a, F>,
        is_placed: bool,
        mut changes_due: u64,
        length: Option<u64>,
        budget: &mut Budget,
    ) -> Option<Candidate> {
        let samples = self.maker.tuning.sampling_work.is_some();
        let mut has_moved = is_placed;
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
            has_moved = climber.step(samples && !is_placed, budget);
            changes_due = changes_due.saturating_sub(has_moved.into());
        }
        self.reached = self.reached.max(climber.difficulty());
        let to_beat = self.highest.as_ref().map_or(0, Climber::difficulty);
        let is_highest = (to_beat + 1..climber.target.window.0).contains(&climber.difficulty());
        if is_highest && !samples && changes_due == 0 {
            self.highest = Some(climber);
        }
        None
    }

    /// The stream of a climb in some `epoch` of a pool that the chapters of the batch share.
    pub fn batch_stream(&self, epoch: usize, number: usize) -> Dice {
        (self.streams)(BATCH_SLOTS.start + epoch, number)
    }

    /// Ends the search if a pool has only this `depth` after the slot has `waited` so long for it. A pool
    /// gains ever more slowly, so the farther it falls short, the sooner that is plain.
    pub fn give_up_if_beyond(&self, depth: u32, waited: u64, budget: &mut Budget) {
        let Tuning { depth_allowance: most, allowance, .. } = self.maker.tuning;
        let (depth, lowest) = (depth.max(self.reached), self.aim.low);
        // A level with a length may be far beyond any in the pool.
        if depth >= lowest || self.repeats > 0 || !self.maker.families.needs_proofs() {
            return;
        }
        let shrunk = |wait: u64| (u128::from(wait) * u128::from(depth) / u128::from(lowest)) as u64;
        if 4 * u64::from(depth) < 3 * u64::from(lowest)
            && waited > shrunk(shrunk(most)).max(most / 8)
        {
            budget.give_up();
        } else if waited > most {
            budget.spend(allowance);
        }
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

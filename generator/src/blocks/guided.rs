//! The guided strategy: grow an airy level, or climb to a crowded one from the chapter's pool.
//!
//! A slot works in short *stints*. The more work it has spent, in this round or its earlier ones,
//! the less it asks and the later the pool that it climbs from. It reckons all that in work, never
//! in time, so it goes the same way on any machine.

use std::sync::Arc;

use slidegen_levels::{Bands, Grade};

use super::candidate::Candidate;
use super::climb::Climber;
use super::epochs::Epochs;
use super::family::Family;
use super::grow;
use super::harvest::{accept, harvest};
use super::pool::Pool;
use super::preferences::Preferences;
use super::random;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

// The length of a stint and the next two are in units of `usual_work`.
const STINT: u64 = 2;
/// How long a slot keeps to fresh layouts where the goal is free or the ruby bulky. Those then give
/// all but the rare pars soonest, and the most varied.
const ALONE: u64 = 8;
/// How long it insists on an opal that the recipe only allows.
const OPAL_PATIENCE: u64 = 60;
/// After so many repeats, an easy slot also fills boards at random, which misses none of a small
/// family.
const GROWN_REPEATS: usize = 4;
/// For each unit of work that a slot has spent, the pool that it may use has had this many.
const POOL_LEAD: u64 = 8;
/// The penalty that a slot comes to tolerate with each `usual_work`, where levels are plenty.
const CHOOSY: u64 = 16;
/// The same where they are few, or dear to find.
const THANKFUL: u64 = 56;

/// The search for the levels of one chapter.
pub(super) struct Guided<'a> {
    pub family: &'a Family,
    pub bands: Bands,
    /// The pars that the chapter's first and last slots want.
    pub pars: (u32, u32),
    /// The work after which a slot takes any par that the chapter allows.
    pub patience: u64,
    pub epochs: &'a Epochs,
    /// The dice of each epoch's each climb.
    pub pool_dice: &'a (dyn Fn(usize, usize) -> Dice + Sync),
}

/// About the work of finding a level of middling par without the pool.
pub(super) fn usual_work(family: &Family) -> u64 {
    4 * family.ruby_bulk().min(4) as u64 * (family.floor.cells().clamp(8, 110) as u64).pow(3)
}

impl Guided<'_> {
    /// `repeats` is how many of the slot's finds have repeated an earlier level.
    pub fn find(
        &self,
        aim: Aim,
        repeats: usize,
        mut dice: Dice,
        budget: &mut Budget,
    ) -> Option<Candidate> {
        let (family, usual, began) = (self.family, usual_work(self.family), budget.spent());
        let mut wanted = Preferences::draw(family, aim.best, self.bands, &mut dice).after(repeats);
        if repeats >= GROWN_REPEATS && grow::suits(family, &wanted) {
            // Its own par may have run out.
            let par = dice.between(wanted.par as usize, wanted.par as usize + repeats / 2);
            wanted = Preferences::draw(family, aim.high.min(par as u32), self.bands, &mut dice)
                .after(repeats);
        }
        for stint in 0_u64.. {
            if !budget.remains() {
                break;
            }
            if budget.spent() - began > OPAL_PATIENCE * usual && family.opal_share < 100 {
                wanted.opal = false;
            }
            // Growing cannot make every level that it suits, so after a while it takes turns.
            let grows = grow::suits(family, &wanted) && (stint < 8 || stint.is_multiple_of(2));
            let is_running_out = repeats >= GROWN_REPEATS && !repeats.is_multiple_of(4);
            let level = if grows && is_running_out && stint == 0 {
                self.for_a_stint(budget, |it| {
                    random::attempt(family, wanted.clone(), aim, &mut dice, it)
                })
            } else if grows {
                self.for_a_stint(budget, |it| self.grow(&wanted, &mut dice, it))
            } else {
                if stint == 4 && !family.is_large() {
                    wanted.empty = wanted.empty.saturating_sub(1).max(family.least_empty);
                }
                self.climb_for_a_stint(aim, &wanted, &mut dice, budget)
            };
            if level.is_some() {
                return level;
            }
        }
        None
    }

    /// Repeats `attempt` until it gives a level or a stint is over.
    fn for_a_stint(
        &self,
        budget: &mut Budget,
        mut attempt: impl FnMut(&mut Budget) -> Option<Candidate>,
    ) -> Option<Candidate> {
        let (end, mut level) = (budget.spent() + STINT * usual_work(self.family), None);
        while level.is_none() && budget.spent() < end && budget.remains() {
            level = attempt(budget);
        }
        level
    }

    fn grow(
        &self,
        wanted: &Preferences,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Option<Candidate> {
        let start = grow::grow(self.family, wanted, dice, budget)?;
        accept(start, &[], self.family, wanted, self.tolerance(false, budget), budget)
    }

    fn climb_for_a_stint(
        &self,
        aim: Aim,
        wanted: &Preferences,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Option<Candidate> {
        let (family, usual, spent) = (self.family, usual_work(self.family), budget.spent());
        let pars = aim.window(spent, self.patience);
        let mut climber = Climber::new(family, wanted.clone(), dice.fork(), spent);
        let (mut length, mut is_rare, mut is_from_pool) = (STINT * usual, false, false);

        if let Some(beyond) = spent.checked_sub(self.work_alone(aim)) {
            let due = 1 + POOL_LEAD * beyond;
            let pool = self.pool(due, budget)?;
            // The pool climbs for every slot, so waiting for it is worth more than climbing alone.
            if pool.depth() < pars.0 {
                budget.spend(((pool.work - due) / POOL_LEAD).max(usual));
                return None;
            }
            is_rare = !family.is_large() && pool.has_few_as_deep_as(pars.0);
            if is_rare {
                budget.spend(length);
                length = usual / 6;
            }
            is_from_pool = pool.start_a_level(&mut climber, budget);
        }

        // A level should not look like the others that come from the same layout.
        let distinct = (family.floor.cells() as u64 / 20).saturating_sub(spent / (8 * usual));
        let mut changes_due = if is_from_pool { distinct } else { 0 };
        let mut has_moved = is_from_pool;
        let end = budget.spent() + length;
        while budget.spent() < end && budget.remains() {
            let tolerance = self.tolerance(is_rare, budget);
            if has_moved
                && changes_due == 0
                && let Some(level) = harvest(&mut climber, pars, tolerance, budget)
            {
                return Some(level);
            }
            has_moved = climber.attempt(!is_from_pool, budget);
            changes_due = changes_due.saturating_sub(has_moved.into());
        }
        None
    }

    /// The work that a slot does before it turns to the pool.
    fn work_alone(&self, aim: Aim) -> u64 {
        let family = self.family;
        let is_modest = aim.best <= family.usual_pars().1 * 2 / 3;
        let is_roomy = family.floor.goals.len() > 1 || family.ruby_bulk() > 1;
        let units = if is_roomy { ALONE } else { is_modest.into() };
        match self.bands.grade(aim.best) {
            _ if family.is_large() => 0,
            // Depth is all that a pool has to offer.
            Grade::Easy if is_roomy => u64::MAX,
            _ => units * usual_work(family),
        }
    }

    /// The highest penalty that a level may have by now.
    fn tolerance(&self, is_rare: bool, budget: &Budget) -> u32 {
        let rate = if is_rare || self.family.is_large() { THANKFUL } else { CHOOSY };
        (rate * budget.spent() / usual_work(self.family)).try_into().unwrap_or(u32::MAX)
    }

    /// The first of the chapter's pools that has had so much `work`, unless the slot is abandoned.
    fn pool(&self, work: u64, budget: &Budget) -> Option<Arc<Pool>> {
        self.epochs.after_work(work, |pool, epoch, number| {
            let mut dice = (self.pool_dice)(epoch, number);
            // The highest pars are the rarest, so most climbs go for those.
            let (low, high) = (self.pars.0 as usize, self.pars.1 as usize);
            let par = if dice.percent(80) { high } else { dice.between(low.midpoint(high), high) };
            let wanted = Preferences::draw(self.family, par as u32, self.bands, &mut dice);
            let (mut own, attempts) = (budget.unlimited(), 3 * self.family.floor.cells() as u64);
            let climb = pool.climb(self.family, (wanted, dice), attempts, &mut own, |_, _| {});
            (!own.is_abandoned()).then_some(climb)
        })
    }
}

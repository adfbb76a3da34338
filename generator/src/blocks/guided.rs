//! A slot's search for a level of blocks.
//!
//! The guided strategy grows an airy level, or climbs to a crowded one. It works in short *tries*,
//! and asks less as they fail. The random strategy fills a board, solves it, and keeps it if its par
//! happens to fit.

use std::sync::Arc;

use slidegen_levels::Grade;

use super::family::Family;
use super::grow;
use super::preferences::Preferences;
use super::repair::repair;
use crate::budget::Budget;
use crate::climbing::{Candidate, Slot, Target};
use crate::dice::Dice;
use crate::recipe::Aim;
use crate::{Strategy, searches};

// The next three are in units of `Family::usual_work`.
pub(super) const WORK_A_TRY: u64 = 2;
/// How long a slot keeps to fresh layouts where the goal is free or the ruby bulky. Those then give
/// all but the rare pars soonest, and the most varied.
const WORK_WITHOUT_POOL: u64 = 8;
/// How long it insists on an opal that the recipe only allows.
const OPAL_PATIENCE: u64 = 60;
/// After so many repeats, an easy slot also fills boards at random, which misses none of a small
/// family.
const GROWN_REPEATS: usize = 4;
/// The penalty that a slot comes to tolerate with each unit of work, where levels are plenty.
const TOLERANCE_IF_PLENTY: u64 = 16;
/// The same where they are few, or dear to find.
const TOLERANCE_IF_RARE: u64 = 56;
/// The most positions for solving a board that was filled at random.
const MAX_RANDOM_STATES: u64 = 20_000;

pub(super) fn find(slot: &mut Slot<Family>, budget: &mut Budget) -> Option<Candidate> {
    let mut level = None;
    while level.is_none() && budget.remains() {
        level = slot.family(budget).and_then(|family| find_in(&family, slot, budget));
    }
    level
}

/// Looks in one `family`, for as long as the slot keeps to its look.
fn find_in(
    family: &Arc<Family>,
    slot: &mut Slot<Family>,
    budget: &mut Budget,
) -> Option<Candidate> {
    let (aim, repeats, look) = (slot.aim, slot.repeats, slot.look(budget));
    let draw = |par, dice: &mut Dice| Preferences::draw(family, par, dice).after(repeats);
    if family.strategy == Strategy::Random {
        return repeat(budget.spent() + WORK_A_TRY * family.usual_work(), budget, |it| {
            at_random(family, draw(aim.best, &mut slot.dice), aim, &mut slot.dice, it)
        });
    }
    let (usual, began) = (family.usual_work(), budget.spent());
    let mut wanted = draw(aim.best, &mut slot.dice);
    if repeats >= GROWN_REPEATS && grow::suits(family, &wanted) {
        // Its own par may have run out.
        let par = slot.dice.between(wanted.par as usize, wanted.par as usize + repeats / 2);
        wanted = draw(aim.high.min(par as u32), &mut slot.dice);
    }
    let (mut level, mut tries) = (None, 0_u64);
    while level.is_none() && budget.remains() && slot.look(budget) == look {
        if budget.spent() - began > OPAL_PATIENCE * usual && family.opal_share < 100 {
            wanted.opal = false;
        }
        // Growing cannot make every level that it suits, so after a while it takes turns.
        let grows = grow::suits(family, &wanted) && (tries < 8 || tries.is_multiple_of(2));
        let is_running_out = repeats >= GROWN_REPEATS && !repeats.is_multiple_of(4);
        level = if grows {
            repeat(budget.spent() + WORK_A_TRY * usual, budget, |budget| {
                if is_running_out && tries == 0 {
                    return at_random(family, wanted.clone(), aim, &mut slot.dice, budget);
                }
                let start = grow::grow(family, &wanted, &mut slot.dice, budget)?;
                let tolerance = tolerance(family, false, budget);
                repair(start, &[], family, &wanted, tolerance, &mut slot.dice, budget)
            })
        } else {
            if tries == 4 && !family.floor.is_large() {
                wanted.empty = wanted.empty.saturating_sub(1).max(family.least_empty);
            }
            let target = Target { best: wanted.par, ..slot.target(budget) };
            slot.climb(family.clone(), target, wanted.clone(), work_alone(family, aim), budget)
        };
        tries += 1;
    }
    level
}

/// The highest penalty that a level may have by now.
pub(super) fn tolerance(family: &Family, is_rare: bool, budget: &Budget) -> u32 {
    let rate =
        if is_rare || family.floor.is_large() { TOLERANCE_IF_RARE } else { TOLERANCE_IF_PLENTY };
    (rate * budget.spent() / family.usual_work()).try_into().unwrap_or(u32::MAX)
}

/// Repeats `attempt` until it gives a level, or the work that is spent reaches `end`.
fn repeat(
    end: u64,
    budget: &mut Budget,
    mut attempt: impl FnMut(&mut Budget) -> Option<Candidate>,
) -> Option<Candidate> {
    let mut level = None;
    while level.is_none() && budget.spent() < end && budget.remains() {
        level = attempt(budget);
    }
    level
}

/// The work that a slot does before it turns to the pool.
fn work_alone(family: &Family, aim: Aim) -> u64 {
    let is_modest = aim.best <= family.usual_pars().1 * 2 / 3;
    let is_roomy = family.floor.goals.len() > 1 || family.ruby_bulk() > 1;
    let units = if is_roomy { WORK_WITHOUT_POOL } else { is_modest.into() };
    match family.standard.bands.grade(aim.best) {
        _ if family.floor.is_large() => 0,
        // Depth is all that a pool has to offer.
        Grade::Easy if is_roomy => u64::MAX,
        _ => units * family.usual_work(),
    }
}

/// Tries one board, whose par must lie within `aim`.
fn at_random(
    family: &Family,
    mut wanted: Preferences,
    aim: Aim,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    budget.spend_draft();
    let most_empty = family.most_empty(aim.best);
    // The lesser of two rolls favours crowded boards, whose searches end soonest.
    let [first, second] = [(); 2].map(|()| dice.between(family.least_empty, most_empty));
    wanted.empty = first.min(second);
    let travel = dice.between(1, family.ruby_span() as usize) as u32;
    let board = family.board(family.fresh_layout(&wanted, Some(travel), dice)?, most_empty)?;

    let solution = searches::solve(&board, aim.high, MAX_RANDOM_STATES, budget)??;
    let start = Some(Candidate { board, solution }).filter(|start| start.par() >= aim.low)?;
    repair(start, &[], family, &wanted, u32::MAX, dice, budget)
}

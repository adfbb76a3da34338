//! A slot's search for a level of blocks.
//!
//! The guided strategy grows an airy level, or climbs to a crowded one. It works in short *tries*,
//! and asks less as they fail. The random strategy fills a board, solves it, and keeps it if its par
//! happens to fit.

use std::sync::Arc;

use slidegen_levels::Grade;

use super::family::Family;
use super::lanes::{LaneTry, Lanes};
use super::preferences::Preferences;
use super::repair::repair;
use super::{grow, lengthen};
use crate::budget::Budget;
use crate::climbing::{Candidate, Climbable, Climber, Slot, Target, Tuning};
use crate::dice::Dice;
use crate::layouts::SMALL_BOARD;
use crate::recipe::Aim;
use crate::{Strategy, searches};

// The next six are in units of `Family::usual_work`.
pub(super) const WORK_A_TRY: u64 = 2;
/// How long a slot keeps to fresh layouts where the goal is free or the ruby bulky. Those then give
/// all but the rare pars soonest, and the most varied.
const WORK_WITHOUT_POOL: u64 = 8;
/// How long it makes long climbs of its own, on a board that has an outline or a symmetry.
const WORK_ON_LONG_CLIMBS: u64 = 10;
/// How long it insists on an opal that the recipe only allows.
const OPAL_PATIENCE: u64 = 60;
/// How long it holds out for a symmetric start, and how long at a par that few of those have.
const SYMMETRY_PATIENCE: u64 = 20;
const RARE_SYMMETRY_PATIENCE: u64 = 3;
/// How long it looks for a level with a par, where one with a length would do.
const PROOF_PATIENCE: u64 = 12;
/// The tries before a slot draws another outline or symmetry.
const TRIES_A_STYLE: u64 = 2;
/// After so many repeats, an easy slot also fills boards at random, which misses none of a small
/// family.
const GROWN_REPEATS: usize = 4;
/// The penalty that a slot comes to tolerate with each unit of work, where levels are plenty.
const TOLERANCE_IF_PLENTY: u64 = 16;
/// The same where they are few, or dear to find.
const TOLERANCE_IF_RARE: u64 = 56;
/// The most positions for solving a board that was filled at random.
const MAX_RANDOM_STATES: u64 = 20_000;

/// What a slot keeps when it turns to another family.
struct Progress {
    /// The work that it had spent before this round.
    began: u64,
    tries: u64,
    /// Whether it wants an opal. Were that drawn again, the quicker levels without one would win.
    opal: Option<bool>,
    /// The work that went on a symmetric start in vain. It is no sign that the pool is needed.
    lost: u64,
    /// The work that went on levels with a length.
    unproven: u64,
}

pub(super) fn find(slot: &mut Slot<Family>, budget: &mut Budget) -> Option<Candidate> {
    let mut progress =
        Progress { began: budget.spent(), tries: 0, opal: None, lost: 0, unproven: 0 };
    let patience = symmetry_patience(&slot.maker.families.plain, slot.aim.best);
    let mut level = None;
    while level.is_none() && budget.remains() {
        if budget.spent() >= patience && slot.forgo_symmetry() {
            progress.lost = patience;
        }
        level = slot.family(budget).and_then(|it| find_in(&it, slot, &mut progress, budget));
    }
    level
}

/// Looks in one `family`. An outline or a symmetry may have no such level, so those get few tries.
fn find_in(
    family: &Arc<Family>,
    slot: &mut Slot<Family>,
    Progress { began, tries, opal, lost, unproven }: &mut Progress,
    budget: &mut Budget,
) -> Option<Candidate> {
    let (aim, repeats) = (slot.aim, slot.repeats);
    let draw = |par, dice: &mut Dice| Preferences::draw(family, par, dice).after(repeats);
    if family.strategy == Strategy::Random {
        return repeat(budget.spent() + WORK_A_TRY * family.usual_work(), budget, |it| {
            at_random(family, draw(aim.best, &mut slot.dice), aim, &mut slot.dice, it)
        });
    }
    let usual = family.usual_work();
    let mut wanted = draw(aim.best, &mut slot.dice);
    if repeats >= GROWN_REPEATS && grow::suits(family, &wanted) {
        // Its own par may have run out.
        let par = slot.dice.between(wanted.par as usize, wanted.par as usize + repeats / 2);
        wanted = draw(aim.high.min(par as u32), &mut slot.dice);
    }
    wanted.opal = *opal.get_or_insert(wanted.opal);
    let (mut level, last_try) =
        (None, if family.has_style() { *tries + TRIES_A_STYLE } else { u64::MAX });
    while level.is_none() && budget.remains() && *tries < last_try {
        let opal_patience = OPAL_PATIENCE * usual / if family.is_beyond_proof { 6 } else { 1 };
        if budget.spent() - *began > opal_patience && family.opal_share < 100 {
            wanted.opal = false;
        }
        // A short solution may not give a large board's pieces a part, so a longer one is tried once it
        // will do.
        let highest = slot.target(budget).window.1;
        let is_short = family.standard.bands.grade(aim.best) <= Grade::Medium;
        if highest > aim.best && is_short && family.floor.is_large() {
            let par = slot.dice.between(aim.best as usize, highest as usize) as u32;
            let opal = wanted.opal;
            wanted = draw(par, &mut slot.dice);
            wanted.opal = opal;
        }
        if is_time_for_a_length(family, slot, *unproven, budget) {
            let before = budget.spent();
            level = lengthen::find(family, slot, &wanted, budget);
            *unproven += budget.spent() - before;
            // The next try draws other preferences.
            break;
        }
        // Growing cannot make every level that it suits, so after a while it takes turns.
        // It seldom gives a part to both a piece and its image.
        let is_first_choice = *tries < 8 && !family.is_symmetric();
        let grows = grow::suits(family, &wanted) && (is_first_choice || tries.is_multiple_of(2));
        let is_running_out = repeats >= GROWN_REPEATS && !repeats.is_multiple_of(4);
        level = if grows {
            repeat(budget.spent() + WORK_A_TRY * usual, budget, |budget| {
                if is_running_out && *tries == 0 {
                    return at_random(family, wanted.clone(), aim, &mut slot.dice, budget);
                }
                let start = grow::grow(family, &wanted, &mut slot.dice, budget)?;
                let tolerance = tolerance(family, false, budget);
                repair(start, &[], family, &wanted, tolerance, &mut slot.dice, budget)
            })
        } else if let Some(lanes) = lanes_to_search(family, slot, *tries) {
            LaneTry { lanes, family, slot, wanted: &wanted }.find(budget)
        } else {
            if *tries == 4 && !family.floor.is_large() {
                wanted.empty = wanted.empty.saturating_sub(1).max(family.least_empty);
            }
            let work_alone =
                work_alone(family, &slot.maker.tuning, aim).saturating_add(*lost + *unproven);
            if needs_long_climbs(family) && budget.spent() < work_alone {
                *tries += 1;
                return climb_alone(family, slot, wanted, work_alone, budget);
            }
            let target = target(family, slot, &wanted, budget);
            slot.climb(family.clone(), target, wanted.clone(), work_alone, budget)
        };
        *tries += 1;
    }
    level
}

/// The lanes of a `family`, if a slot that has had so many `tries` should search those. Only a climb is
/// steered by `require`, so with that the two take turns.
fn lanes_to_search<'a>(family: &Family, slot: &Slot<'a, Family>, tries: u64) -> Option<&'a Lanes> {
    let lanes = slot.maker.families.plain.lanes.get().filter(|_| Lanes::suit(family))?;
    (family.required.is_empty() || tries.is_multiple_of(2)).then_some(lanes)
}

/// Whether a slot should try for a level with a length, having spent so much work on `unproven`
/// ones. Once it has long failed to prove one, the two take turns. A small board is seldom short of
/// proofs, so there it waits longer.
fn is_time_for_a_length(
    family: &Family,
    slot: &Slot<Family>,
    unproven: u64,
    budget: &Budget,
) -> bool {
    let (patience, share) = match family.floor.size.area() > SMALL_BOARD {
        true => (PROOF_PATIENCE * family.usual_work() / family.ruby_bulk().min(4) as u64, 4),
        false => (2 * slot.maker.tuning.patience, 1),
    };
    family.is_beyond_proof
        || family.allows_lengths && budget.spent() - unproven > patience + unproven / share
}

/// The pars that will do by now.
pub(super) fn target(
    family: &Family,
    slot: &Slot<Family>,
    wanted: &Preferences,
    budget: &Budget,
) -> Target {
    let (mut target, aim) = (Target { best: wanted.par, ..slot.target(budget) }, slot.aim);
    if family.is_symmetric() {
        // There may be no symmetric start of just that par, so a near one will do at once.
        let (near, (low, high)) = (aim.best.div_ceil(20), target.window);
        target.window.0 = low.min(aim.best - near).max(aim.low);
        target.window.1 = high.max(aim.best.saturating_add(near)).min(aim.high);
    }
    target
}

/// One long climb, until it stalls or the work that is spent reaches `end`. The
/// pool's layouts all come of a few outlines, and this gives a level one of its own.
fn climb_alone(
    family: &Arc<Family>,
    slot: &mut Slot<Family>,
    wanted: Preferences,
    end: u64,
    budget: &mut Budget,
) -> Option<Candidate> {
    let (cells, target) = (family.floor.cells() as u64, target(family, slot, &wanted, budget));
    let mut climber =
        Climber::new(family.clone(), &slot.maker.tuning, target, wanted, slot.dice.fork());
    for step in 0.. {
        if !budget.remains() || budget.spent() >= end || climber.idle_steps > 2 * cells {
            break;
        }
        climber.target = self::target(family, slot, &climber.plan, budget);
        if climber.step(step < cells, budget)
            && let Some(level) = Family::harvest(&mut climber, budget)
        {
            return Some(level);
        }
    }
    None
}

/// The work after which a slot does without a symmetric start, unless every level must have one.
fn symmetry_patience(family: &Family, par: u32) -> u64 {
    if family.is_beyond_proof {
        return SYMMETRY_PATIENCE * family.usual_work();
    }
    let is_rare = par as usize > 2 * family.floor.cells() * family.ruby_bulk().min(2);
    let usual = SYMMETRY_PATIENCE / if family.floor.is_large() { 3 } else { 1 };
    family.usual_work() * if is_rare { RARE_SYMMETRY_PATIENCE } else { usual }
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

/// Whether the goal is free or the ruby bulky, which gives most fresh layouts many starts.
fn is_roomy(family: &Family) -> bool {
    family.floor.goals.len() > 1 || family.ruby_bulk() > 1
}

/// Whether fresh layouts are so seldom deep that a slot must climb far to do without the pool.
fn needs_long_climbs(family: &Family) -> bool {
    // In a symmetric start, a second goal lies under its piece until a change moves it.
    family.floor.is_large()
        || family.has_style() && !is_roomy(family)
        || family.is_symmetric() && *family.goals.start() > 1
}

/// The work that a slot does before it turns to the pool.
fn work_alone(family: &Family, tuning: &Tuning, aim: Aim) -> u64 {
    let (usual, is_large) = (family.usual_work(), family.floor.is_large());
    let is_in_reach = family.has_style() && aim.best as usize <= family.floor.size.area();
    match family.standard.bands.grade(aim.best) {
        // Depth is all that a pool has to offer.
        Grade::Easy if is_roomy(family) && !is_large => u64::MAX,
        // Few of the pool's layouts are symmetric, unless all must be.
        _ if family.is_symmetric() && !is_large => {
            (SYMMETRY_PATIENCE + WORK_A_TRY * TRIES_A_STYLE) * tuning.usual_work
        }
        _ if needs_long_climbs(family) && is_in_reach => WORK_ON_LONG_CLIMBS * tuning.usual_work,
        _ if needs_long_climbs(family) => 0,
        _ if is_roomy(family) => WORK_WITHOUT_POOL * usual,
        _ if aim.best <= family.usual_pars().1 * 2 / 3 => usual,
        _ => 0,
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
    let start = Some(Candidate::proven(board, solution)).filter(|start| start.par() >= aim.low)?;
    repair(start, &[], family, &wanted, u32::MAX, dice, budget)
}

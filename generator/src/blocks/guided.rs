//! The guided strategy: try fresh layouts, then climb, until a cluster holds a good start at a par that will do.

use std::sync::Arc;

use super::climb::{Climber, Foothold, pick};
use super::family::Family;
use super::polish::Candidate;
use super::quality::idle;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

/// How many more starts are tried in a cluster, beside the one that the climber scored.
const STARTS: usize = 3;
/// The idle cells that may be hoped to belong to needed pieces.
const HOPE: i64 = 4;

/// As work goes by, in this round or the slot's earlier ones, it asks less. `patience` sets the pace.
pub(super) fn find(
    family: &Family,
    aim: Aim,
    patience: u64,
    dice: Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut climber = Climber::new(family, Some(aim.best), dice);
    // The deepest cluster that was too shallow when it was found.
    let mut reserve: Option<Arc<Foothold>> = None;
    while budget.remains() {
        let spent = budget.spent();
        // On a small board, crowded fresh layouts give all but rare pars sooner than a climb does.
        let is_small = !family.is_large();
        climber.scouting = is_small && spent < patience * 2 / 5;
        let (low, high) = aim.window(spent, if is_small { patience / 4 } else { patience });
        if climber.opal && family.opal_share < 100 && spent > 8 * patience {
            climber.opal = false;
            climber.restart();
        }
        let ready = match climber.attempt(budget) {
            Some(found) if found.depth >= low => Some(found),
            Some(found) if reserve.as_ref().is_none_or(|kept| found.depth > kept.depth) => {
                reserve = Some(found);
                None
            }
            _ => reserve.take_if(|kept| kept.depth >= low),
        };
        let Some(found) = ready else { continue };
        let eased = family.eased((2 * spent / patience) as usize);
        if let Some(level) =
            harvest(&eased, &found, (low, high.min(found.depth)), &mut climber.dice, budget)
        {
            return Some(level);
        }
    }
    None
}

/// Polishes the liveliest of a few starts with pars from `low` to `high`.
pub(super) fn harvest(
    family: &Family,
    found: &Foothold,
    (low, high): (u32, u32),
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut best = (flaws(family, &found.start), found.start.clone());
    for _ in 0..STARTS {
        // The par wanted is left only if its starts are poor.
        let par = if best.0 > (0, 0) {
            dice.between(low as usize, high as usize) as u32
        } else {
            best.1.par()
        };
        let other = pick(&found.cluster, par, dice, budget);
        let its_flaws = flaws(family, &other);
        if its_flaws < best.0 {
            best = (its_flaws, other);
        }
    }
    let ((too_near, excess), start) = best;
    (too_near == 0 && (family.allow_spare || excess <= HOPE))
        .then(|| start.polish(family, found.cluster.frozen(), budget))?
}

/// The cells by which the ruby starts too near its goal, and the cells of idle pieces beyond those
/// that could become empty cells or blockers.
fn flaws(family: &Family, start: &Candidate) -> (u32, i64) {
    let Candidate { board, solution } = start;
    let idle: usize =
        idle(board, solution).iter().map(|&index| board.pieces[index].shape.cells().len()).sum();
    let room = family.most_empty(start.par()) + family.most_blockers;
    let excess = (idle + board.empty_cells() + board.blockers.len()) as i64 - room as i64;
    (family.travel(start.par()).saturating_sub(start.travel()), excess)
}

//! The guided strategy: climb until a cluster holds a good start at a par that will do.

use std::sync::Arc;

use super::climb::{Climber, Foothold, pick};
use super::family::Family;
use super::polish::Candidate;
use super::quality::idle;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

pub(super) fn find(
    family: &Family,
    aim: Aim,
    patience: u64,
    dice: Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut climber = Climber::new(family, aim.best, dice);
    let began = budget.spent();
    // The deepest cluster that was too shallow when it was found.
    let mut reserve: Option<Arc<Foothold>> = None;
    while budget.remains() {
        let spent = budget.spent() - began;
        let (low, high) = aim.window(spent, patience);
        climber.opal &= family.opal_share == 100 || spent < 2 * patience;
        let ready = match climber.attempt(budget) {
            Some(found) if found.depth >= low => Some(found),
            Some(found) if reserve.as_ref().is_none_or(|kept| found.depth > kept.depth) => {
                reserve = Some(found);
                None
            }
            _ => reserve.take_if(|kept| kept.depth >= low),
        };
        let Some(found) = ready else { continue };
        let high = high.min(found.depth);
        if let Some(level) = harvest(family, &found, (low, high), &mut climber.dice, budget) {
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
    // Pieces that the solution leaves alone are mostly spare, and must then be lifted.
    let excess = |start: &Candidate| {
        let idle = idle(&start.board, &start.solution);
        let cells: usize =
            idle.iter().map(|&index| start.board.pieces[index].shape.cells().len()).sum();
        (cells + start.board.empty_cells()) as i64 - family.most_empty(start.par()) as i64
    };
    let mut best = found.start.clone();
    for extra in 0..3 {
        let par =
            if extra == 0 { best.par() } else { dice.between(low as usize, high as usize) as u32 };
        let other =
            pick(&found.cluster, if excess(&best) > 0 { par } else { best.par() }, dice, budget);
        if excess(&other) < excess(&best) {
            best = other;
        }
    }
    (family.allow_spare || excess(&best) <= 4).then(|| best.polish(family, budget))?
}

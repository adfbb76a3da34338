//! The random strategy: fill a board, solve it, and keep it if its par happens to fit.

use super::candidate::Candidate;
use super::draft::Draft;
use super::family::Family;
use super::harvest::accept;
use super::preferences::Preferences;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

/// The most positions for solving one board.
const MAX_SOLVE_STATES: u64 = 20_000;

/// Tries one board, whose par must lie within `aim`.
pub(super) fn attempt(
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
    let board = Draft::fresh(family, &wanted, Some(travel), dice)?.finish(most_empty)?;

    let solution = budget.search(&board, MAX_SOLVE_STATES, |it| it.solve(&board, aim.high))??;
    let start = Some(Candidate { board, solution }).filter(|start| start.par() >= aim.low)?;
    accept(start, &[], family, &wanted, u32::MAX, budget)
}

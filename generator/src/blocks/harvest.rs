//! From a promising start to a finished level.

use super::candidate::Candidate;
use super::climb::Climber;
use super::draft::has_opal;
use super::family::{Family, empty_cells};
use super::finish::finish;
use super::preferences::{Preferences, unmoved_specials};
use super::repair::repair;
use crate::budget::Budget;

/// A finished level from the layout that `climber` is on, with a par from `low` to `high` and a
/// penalty of at most `tolerance`.
pub(super) fn harvest(
    Climber { family, here, wanted, dice, .. }: &mut Climber,
    (low, high): (u32, u32),
    tolerance: u32,
    budget: &mut Budget,
) -> Option<Candidate> {
    let here = here.as_ref().filter(|here| here.depth >= low)?;
    let is_in_range = (low..=high).contains(&here.start.par());
    let start = if is_in_range && !here.is_hopeless && here.penalty <= tolerance {
        here.start.clone()
    } else {
        let par = dice.between(low as usize, high.min(here.depth) as usize) as u32;
        here.start_at(par, family, wanted, dice.bits(), budget)?
    };
    let (trace, cells) = (start.trace(), family.floor.cells());
    let is_hopeless = unmoved_specials(family, &start.board, &trace) > 0
        || family.required.distance(&start, &trace, (here.cluster.size(), cells), budget) > 0;
    if is_hopeless {
        return None;
    }
    accept(start, here.cluster.frozen(), family, wanted, tolerance, budget)
}

/// `start` as a finished level, if it is within the `tolerance` and can be brought within the
/// rules.
pub(super) fn accept(
    start: Candidate,
    frozen: &[usize],
    family: &Family,
    wanted: &Preferences,
    tolerance: u32,
    budget: &mut Budget,
) -> Option<Candidate> {
    if wanted.penalty(family, &start, &start.trace())? > tolerance {
        return None;
    }
    let level = repair(start, frozen, family, wanted, budget).ok()?;
    let is_full_enough = empty_cells(&level.board) <= family.most_empty(level.par());
    (is_full_enough && (has_opal(&level.board) || !wanted.opal)).then(|| finish(level, family))?
}

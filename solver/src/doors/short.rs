//! A short solution of a door puzzle whose shortest is out of reach.
//!
//! Two searches make up for each other. Beams do well where pieces can move in many ways and leave
//! often. On a tight board they wander, but there the bound is strong, so that a search which may take
//! a few more detours than it asks for soon ends. The better solution is then [shortened](stretch).

use super::gate::Clock;
use super::landscape::DoorLandscape;
use super::moves::Step;
use super::schedule::Schedule;
use super::search::{Scope, Search};
use super::space::Space;
use super::stretch;
use crate::quick::{self, Budget, Landscape};
use crate::{Limit, Limits, Outcome};

/// The positions of the beams, for each that is spent on a search with slack, and on shortening.
const BEAMS_TO_SLACK: u64 = 30;
const BEAMS_TO_STRETCHES: u64 = 30;

/// The moves that are not forced of a short solution, or `None` if there is proven to be none. Any
/// solution has so many `door_moves`.
pub(super) fn short<const N: usize>(
    space: &Space<N>,
    door_moves: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Limit> {
    let least_detours = budget.at_least().saturating_sub(door_moves);
    let plan = roam(space, Clock::Ignored, least_detours, budget)?;
    let Some(steps) = plan.as_ref().filter(|_| !space.timetable.timed().is_zero()) else {
        return Ok(plan);
    };
    match Schedule::new(space, steps).run(&budget.limits(), &mut || budget.goes_on())? {
        None => roam(space, Clock::Running, least_detours, budget),
        found => Ok(found),
    }
}

fn roam<const N: usize>(
    space: &Space<N>,
    clock: Clock,
    least_detours: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Limit> {
    let mut land = DoorLandscape::new(space, clock);
    if land.is_solved(&land.start()) {
        return Ok(Some(Vec::new()));
    }
    let patience = budget.patience(&land);
    let in_hand = with_slack(space, clock, least_detours, patience / BEAMS_TO_SLACK, budget);
    let by_beams = match quick::roam(&mut land, in_hand.as_ref().map(|it| it.len() as u32), budget)
    {
        Err(limit) if in_hand.is_none() => return Err(limit),
        line => line.ok().flatten().map(|line| land.steps(&line)),
    };
    let best = by_beams.into_iter().chain(in_hand).min_by_key(|it| Step::detours(it));
    let positions = patience / BEAMS_TO_STRETCHES;
    Ok(best.map(|steps| stretch::shortened(space, clock, steps, positions, budget)))
}

/// Looks for any solution with a good many more than the `least_detours`, and then with half as many
/// more each time, until so many `positions` are not enough for that.
fn with_slack<const N: usize>(
    space: &Space<N>,
    clock: Clock,
    least_detours: u32,
    positions: u64,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let positions = positions.min(budget.spare_positions() / 4);
    let limits = Limits { max_states: Some(positions), ..budget.limits() };
    let mut search = Search::new(space, Scope { clock, ..Scope::new(limits) });
    let (mut best, mut slack) = (None, least_detours + 8);
    while search.positions() < 2 * positions {
        search.aim_at(least_detours + slack, limits);
        let Outcome::Solved(steps) = search.run(&space.start, &mut |_| budget.goes_on()) else {
            break;
        };
        let excess = Step::detours(&steps).saturating_sub(least_detours);
        (best, slack) = (Some(steps), excess / 2);
        if excess == 0 {
            break;
        }
    }
    // The beams will meet the same limit.
    _ = budget.count(search.positions());
    best
}

//! A short solution of a door puzzle whose shortest is out of reach.
//!
//! Two searches make up for each other. Beams do well where pieces can move in many ways and leave
//! often. On a tight board they wander, but there the bound is strong, so that a search which may take
//! a few more detours than it asks for soon ends. The better solution is then [shortened](stretch).

use slidegen_levels::board::Layout;

use super::gate::Clock;
use super::landscape::DoorLandscape;
use super::moves::Step;
use super::route::Route;
use super::schedule::Schedule;
use super::search::{Scope, Search};
use super::space::{Space, with_space};
use super::stretch;
use crate::quick::{self, Budget, Landscape};
use crate::{Limit, Limits, Outcome, Stop};

/// The positions of the beams, for each that is spent on a search with slack, and on shortening.
const BEAMS_TO_SLACK: u64 = 30;
const BEAMS_TO_STRETCHES: u64 = 30;
/// The least positions for fitting what one beam has found to cycles and bombs.
const MIN_SCHEDULE_STATES: u64 = 300;

/// A solution of at most so many detours, if a beam of this `width` finds one, and the positions that
/// this took. It need not be a shortest. `layout` must be valid but for its ids.
pub fn beam(layout: &Layout, width: usize, most_detours: u32, stop: Stop) -> (Option<Route>, u64) {
    with_space!(layout, |space| {
        let mut land = DoorLandscape::new(&space, Clock::Ignored);
        // A beam counts the door moves that are not forced as well.
        let has_choices = space.has_choices(&space.crowd(&space.start, Clock::Ignored));
        let most = most_detours + if has_choices { layout.door_moves() } else { 0 };
        let (line, positions) = quick::one_beam(&mut land, width, most, stop);
        let plan = line.map(|line| land.steps(&line));
        let plan = plan.filter(|steps| Step::detours(steps) <= most_detours);
        let limits = Limits::states(positions / BEAMS_TO_SLACK + MIN_SCHEDULE_STATES);
        let steps = plan.and_then(|it| scheduled(&space, it, &limits, &mut || !stop()).ok()?);
        (steps.map(|steps| Route::new(&space, steps)), positions)
    })
}

/// What the quick search finds with a patience of so many `positions`, and those that it took. No
/// solution has fewer than the `least_detours`. `layout` must be valid but for its ids.
pub fn short_route(
    layout: &Layout,
    least_detours: u32,
    positions: u64,
    stop: Stop,
) -> (Option<Route>, u64) {
    quick::counted(stop, |budget| {
        with_space!(layout, |space| {
            let steps = short(&space, least_detours, Some(positions), budget).ok()??;
            Some(Route::new(&space, steps))
        })
    })
}

/// The moves that are not forced of a short solution, or `None` if there is proven to be none. A
/// `patience` replaces the usual one.
pub(super) fn short<const N: usize>(
    space: &Space<N>,
    least_detours: u32,
    patience: Option<u64>,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Limit> {
    let Some(plan) = roam(space, Clock::Ignored, least_detours, patience, budget)? else {
        return Ok(None);
    };
    match scheduled(space, plan, &budget.limits(), &mut || budget.goes_on())? {
        None => roam(space, Clock::Running, least_detours, patience, budget),
        found => Ok(found),
    }
}

/// A `plan` that ignores cycles and bombs, fitted to any that there are.
fn scheduled<const N: usize>(
    space: &Space<N>,
    plan: Vec<Step>,
    limits: &Limits,
    goes_on: &mut dyn FnMut() -> bool,
) -> Result<Option<Vec<Step>>, Limit> {
    match space.timetable.timed().is_zero() {
        true => Ok(Some(plan)),
        false => Schedule::new(space, &plan).run(limits, goes_on),
    }
}

fn roam<const N: usize>(
    space: &Space<N>,
    clock: Clock,
    least_detours: u32,
    patience: Option<u64>,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, Limit> {
    let mut land = DoorLandscape::new(space, clock);
    land.patience = patience.unwrap_or(land.patience);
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

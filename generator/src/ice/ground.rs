//! The floor of ice in a recipe and in a draft: whether its keys make sense together, and how far a
//! draft is from making good use of them.

use slidegen_levels::Grade;
use slidegen_levels::board::{Axis, Edge, Layout, MAX_COINS, Motion, Move};
use slidegen_solver::ice;

use super::family::Family;
use super::lengths::Known;
use super::maze;
use super::quality::{MAX_CHECK_STATES, explore};
use super::route::Route;
use crate::budget::Budget;
use crate::layouts::{Form, numbered};
use crate::mechanics::arrows::ARROWS;
use crate::mechanics::blockers::is_floor_scenery;
use crate::mechanics::coins::COINS;
use crate::mechanics::portals::PORTALS;
use crate::mechanics::{Part, ground};
use crate::recipe::{RecipeError, require};
use crate::searches;

/// The most that a route which does not cross its maze counts for.
const MAX_SHORTFALL: u32 = 8;

/// Checks that whatever `family` puts on the floor can act on one of its pieces.
pub(super) fn check(family: &Family) -> Result<(), RecipeError> {
    let Family { floor, quotas, .. } = family;
    let has_any = ground::ALL.iter().any(|it| quotas.most(it) > 0);
    require!(
        floor.bare.motion == Motion::Single || !has_any && !floor.has_catching_goal,
        "a board that tilts cannot have `rough`, `arrows`, `portals`, `coins` or a `catching_goal`; \
         leave them out, or use another `motion`"
    );
    let is_single = |form: &Form| form.shape.cells().len() == 1;
    require!(
        !floor.has_catching_goal || floor.has_ruby && is_single(&floor.ruby),
        "a `catching_goal` is for a `ruby` of one cell; give one, or make that key false"
    );
    require!(
        floor.has_ruby || quotas.most(&COINS) == 0,
        "only a piece with a goal takes `coins`; give some `goals`, or no coins"
    );
    require!(quotas.least(&COINS) <= MAX_COINS, "a board holds at most {MAX_COINS} `coins`");
    let has_others = *family.stoppers.end() > 0 || *family.goals.end() > 1;
    let others = floor.rules.iter().flat_map(|it| &it.forms).filter(|_| has_others);
    let mut small = others.chain(floor.has_ruby.then_some(&floor.ruby)).filter(|it| is_single(it));
    let has_marbles = *family.marbles.end() > 0;
    require!(
        quotas.most(&PORTALS) == 0 || has_marbles || small.clone().next().is_some(),
        "only a piece of one cell goes through `portals`; allow one, or no portals"
    );
    require!(
        quotas.most(&ARROWS) == 0 || has_marbles || small.any(|it| it.axis == Axis::Both),
        "`arrows` turn only a piece of one cell that has no axis; allow one, or no arrows"
    );
    Ok(())
}

/// More than the [`faults`] of `layout` are likely to be, for as long as they have not been counted.
pub(super) fn assumed_faults(layout: &Layout) -> u32 {
    let things = ground::ALL.iter().map(|it| it.indices(layout).count() as u32).sum::<u32>();
    2 * (things + u32::from(layout.edge == Edge::Wrap))
        + MAX_SHORTFALL * u32::from(layout.is_maze())
}

/// How far `layout` is from using its floor and needing every part of that, and if it `is_strict` from
/// being a good maze. It stops counting beyond `most`.
pub(super) fn faults(
    family: &Family,
    layout: &Layout,
    known: &Known,
    (is_strict, most): (bool, u32),
    budget: &mut Budget,
) -> u32 {
    if !layout.has_ground() {
        return 0;
    }
    let layout = &numbered(layout.clone());
    let Some(solution) = solution(layout, known, budget) else { return most.saturating_add(1) };
    let (route, par) = (Route::of(layout, &solution), known.moves());
    // On a small board there is no room to go astray.
    let is_maze = is_strict && layout.is_maze() && is_floor_scenery(layout);
    let mut faults = route.unused;
    if is_maze {
        faults += maze::shortfall(layout, &route).div_ceil(2).min(MAX_SHORTFALL);
    }
    if is_maze && faults <= most && family.bands.grade(par) > Grade::Easy {
        let graph = explore(layout, MAX_CHECK_STATES, budget);
        let turns = graph.map_or(0, |graph| maze::wrong_turns(layout, &graph, &route));
        faults += (par / maze::MOVES_A_WRONG_TURN).saturating_sub(turns);
    }
    if layout.edge == Edge::Wrap && faults <= most {
        let mut framed = layout.clone();
        framed.edge = Edge::Wall;
        let other = searches::par(&framed, par, MAX_CHECK_STATES, budget);
        faults += u32::from(other.is_none_or(|it| it == Some(par)));
    }
    let parts = ground::ALL.iter().flat_map(|it| it.suspects(layout, &[], None));
    for part in Vec::<Part>::from_iter(parts) {
        if faults <= most && known.matters(&part, layout, budget) != Some(true) {
            faults += 2;
        }
    }
    faults
}

fn solution(layout: &Layout, known: &Known, budget: &mut Budget) -> Option<Vec<Move>> {
    match known {
        Known::Length { solution, .. } => Some(solution.clone()),
        &Known::Par(par) => {
            let (solution, positions) = ice::first_solution(layout, par, budget.stop())?;
            budget.spend_on_ice(layout, positions);
            Some(solution)
        }
    }
}

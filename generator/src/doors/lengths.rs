//! What can be known of a layout of doors whose par is out of reach.
//!
//! A brief search mostly misses the shortest solution, so it only says which drafts are worth more. One
//! that may be long enough must stand up to a long exact search, and to a long quick one.

use slidegen_levels::board::{Board, Layout};
use slidegen_solver::doors::{self, Route};
use slidegen_solver::{Limit, Limits, Outcome};

use super::measures::doors_by_move;
use super::trial::{Solved, Standing};
use crate::budget::Budget;
use crate::layouts::{Floor, numbered};
use crate::mechanics::Part;
use crate::searches;

// These were tuned on `cargo bench --bench doors -- solvable`.

/// The beam that shows a draft to be solvable, and how many times too long its solution may be.
const FIRST_WIDTH: usize = 20;
const FIRST_EXCESS: u32 = 5;

/// The wider beams, for a draft that may be a gain and for one that may be long enough.
const GAIN_WIDTH: usize = 100;
const LEVEL_WIDTH: usize = 400;

/// What is mostly left of the first of those beams' solution after the second, in percent.
const LASTING_PERCENT: u32 = 88;

/// By how many detours a draft may be too long, and still get the longest searches: they mostly take a
/// few off, and the rest can be [played](started_later) unless the start is symmetric.
const SPARE_DETOURS: u32 = 7;
const SPARE_DETOURS_IF_SYMMETRIC: u32 = 2;

/// The positions of the longest exact search.
const PROOF_STATES: u64 = 20_000;

/// The patience of each long quick search, and the percentage of its detours that a solution must be
/// proven to need to be spared it. Where a proof gets least far, a beam also misses the most.
const LAST_SEARCHES: [(u64, u32); 2] = [(300_000, 100), (900_000, 55)];

/// What those searches may hold, for each piece.
pub(super) const BYTES_A_PIECE: u64 = 2_000_000;

/// A draft with a short solution. That is looked for the harder if it has no fewer detours than the
/// `last`, and hardest if they may be in the `window`. A draft that is a little too long comes back
/// as a later position of itself.
pub(super) fn rate(
    floor: &Floor,
    layout: Layout,
    last: u32,
    (least, most): (u32, u32),
    budget: &mut Budget,
) -> Option<(Layout, Solved)> {
    let mut route = beam(&layout, FIRST_WIDTH, FIRST_EXCESS.saturating_mul(most), budget)?;
    let mut estimate = route.detours();
    for (width, needed, percent) in [(GAIN_WIDTH, last, LASTING_PERCENT), (LEVEL_WIDTH, least, 100)]
    {
        if estimate >= needed {
            let fewer = route.detours().saturating_sub(1);
            route = beam(&layout, width, fewer, budget).unwrap_or(route);
            estimate = route.detours() * percent / 100;
        }
    }
    if estimate < least {
        let mut solved = Solved::by(route, Standing::Rated);
        solved.pace.detours = estimate;
        return Some((layout, solved));
    }
    let spare = if floor.mirror.order() > 1 { SPARE_DETOURS_IF_SYMMETRIC } else { SPARE_DETOURS };
    if estimate > most.saturating_add(spare) {
        return None;
    }
    let solved = confirm(&layout, route, least, budget);
    let excess = solved.pace.detours.checked_sub(most).filter(|&it| it > 0);
    let later = excess.and_then(|it| started_later(floor, &layout, &solved, it));
    Some(later.unwrap_or((layout, solved)))
}

/// What the longest searches make of a `layout` that has this `route`. They stop once it has fewer
/// detours than the `least` that are wanted.
fn confirm(layout: &Layout, mut route: Route, least: u32, budget: &mut Budget) -> Solved {
    let fewer = route.detours().saturating_sub(1);
    let proof = doors::trial(layout, fewer, Limits::states(PROOF_STATES), budget.stop());
    budget.spend(proof.work);
    let at_least = match proof.outcome {
        Outcome::Solved(route) => return Solved::by(route, Standing::Shortest),
        Outcome::Limit { at_least, limit } if limit != Limit::Work => at_least,
        // No solution has fewer detours.
        _ => return Solved::by(route, Standing::Shortest),
    };
    for (patience, percent) in LAST_SEARCHES {
        if route.detours() >= least && 100 * at_least < percent * route.detours() {
            let (found, positions) = doors::short_route(layout, at_least, patience, budget.stop());
            budget.spend(positions);
            route = found.filter(|it| it.detours() < route.detours()).unwrap_or(route);
        }
    }
    let is_proven = route.detours() <= at_least;
    Solved::by(route, if is_proven { Standing::Shortest } else { Standing::Confirmed(at_least) })
}

/// A `layout` that starts so many `detours` into its solution, if no piece has left by then and the
/// `floor` allows another start. That is far cheaper than to find a draft of just the right length.
fn started_later(
    floor: &Floor,
    layout: &Layout,
    solved: &Solved,
    detours: u32,
) -> Option<(Layout, Solved)> {
    // Paint is to be in sight at the start.
    if floor.fixes_start() || floor.mirror.order() > 1 || !layout.paint.is_empty() {
        return None;
    }
    let board = Board::new(numbered(layout.clone())).ok()?;
    let moves = solved.moves.spelt_out(&board);
    let (made, rest) = moves.split_at_checked(detours as usize)?;
    let board =
        doors_by_move(&board, made).concat().is_empty().then(|| board.after(made).ok())??;
    let standing = match solved.standing {
        Standing::Confirmed(at_least) => Standing::Confirmed(at_least.saturating_sub(detours)),
        other => other,
    };
    Some((Layout::clone(&board), Solved::listed(&board, rest.to_vec(), standing)))
}

/// Whether a `layout` that has been `solved` plays otherwise without a `part`. With only a length,
/// it does if the shortest solution that is then found has another.
pub(super) fn matters(
    part: &Part,
    layout: &Layout,
    solved: &Solved,
    most_positions: u64,
    budget: &mut Budget,
) -> bool {
    let moves = solved.pace.detours + layout.door_moves();
    let found = part.matters(layout, moves, &mut |without, most| {
        let par = searches::par(without, most, most_positions, budget);
        if par.is_some() || solved.standing == Standing::Shortest {
            return par;
        }
        let detours = most.checked_sub(without.door_moves())?;
        let route = beam(without, FIRST_WIDTH, detours, budget)?;
        Some(Some(route.detours() + without.door_moves()))
    });
    found == Some(true)
}

fn beam(layout: &Layout, width: usize, most_detours: u32, budget: &mut Budget) -> Option<Route> {
    let (route, positions) = doors::beam(layout, width, most_detours, budget.stop());
    budget.spend(positions);
    route
}

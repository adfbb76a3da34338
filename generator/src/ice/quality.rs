//! From a draft at the right par to a level that keeps the quality rules.

use std::collections::BTreeSet;

use slidegen_levels::board::{Layout, Move};
use slidegen_solver::ice::{self, Graph};
use slidegen_solver::{Limits, has_fast_path};

use super::family::Family;
use super::ground;
use super::lengths::{self, Known};
use super::maze::wrong_turns;
use super::measures::{dead_end_share, pieces_moved};
use super::route::Route;
use super::spread::excess_huddle;
use crate::budget::Budget;
use crate::climbing::{Candidate, finish};
use crate::dice::Dice;
use crate::layouts::{Draft, Measure, numbered};
use crate::mechanics::Part;
use crate::mechanics::pieces::PIECES;
use crate::searches;

/// The positions for the last checks of a level, and for proving without them that it has no dead
/// end.
pub(super) const MAX_CHECK_STATES: u64 = 100_000;
const MAX_SETTLING_STATES: u64 = 3_000_000;

/// The graph of `layout`, unless that has more than so many positions, or a mechanic that the tuned
/// solver does not know.
pub(super) fn explore(layout: &Layout, most_positions: u64, budget: &mut Budget) -> Option<Graph> {
    if !has_fast_path(layout) {
        return None;
    }
    let graph = ice::explore(layout, &Limits::states(most_positions), budget.stop()).ok();
    budget.spend_on_ice(layout, 2 * graph.as_ref().map_or(most_positions, |it| it.size() as u64));
    graph
}

/// How many pieces of `layout` are not known to matter. It stops counting beyond `most`.
pub(super) fn spare_pieces(
    family: &Family,
    layout: &Layout,
    known: &Known,
    most: u32,
    budget: &mut Budget,
) -> u32 {
    let suspects = PIECES.suspects(layout, &[], None).into_iter();
    let is_spare = |part: &Part| {
        family.quotas.of(&PIECES).must_matter && known.matters(part, layout, budget) != Some(true)
    };
    suspects.filter(is_spare).take(most as usize + 1).count() as u32
}

/// The level of a `layout` whose pieces all matter, or else how far it is from being one. Its
/// things may huddle by at most so much.
pub(super) fn level(
    family: &Family,
    layout: Layout,
    known: &Known,
    most_huddle: Option<u32>,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Candidate, u32> {
    let mut draft = Draft::new(&family.floor, layout, dice);
    let has_cleared = clear_decoys(family, &mut draft, known, budget)?;
    if let excess @ 1.. = excess_huddle(&draft.layout, most_huddle) {
        return Err(excess);
    } else if has_cleared
        && (spare_pieces(family, &draft.layout, known, 0, budget) > 0
            || ground::faults(family, &draft.layout, known, (false, 0), budget) > 0)
    {
        return Err(1);
    }
    let layout = numbered(draft.layout);
    let (solution, at_least) = solution(&layout, known, has_cleared, budget).ok_or(1_u32)?;
    let level = Candidate { at_least, ..finish(&family.floor, layout, solution).ok_or(1_u32)? };
    match faults(family, &level, budget) {
        0 => Ok(level),
        faults => Err(faults),
    }
}

/// The solution to store, and its lower bound unless it is proven shortest. There is none if a
/// search was stopped, or if `layout` `has_changed` and no longer has the length that is `known`.
fn solution(
    layout: &Layout,
    known: &Known,
    has_changed: bool,
    budget: &mut Budget,
) -> Option<(Vec<Move>, Option<u32>)> {
    match known {
        Known::Length { solution, .. } if has_changed => {
            let now = lengths::confirm(layout, solution, budget)?;
            (now.moves() == known.moves()).then(|| self::solution(layout, &now, false, budget))?
        }
        Known::Length { solution, at_least } => Some((solution.clone(), Some(*at_least))),
        &Known::Par(par) if has_fast_path(layout) => {
            let (solution, positions) = ice::first_solution(layout, par, budget.stop())?;
            budget.spend_on_ice(layout, positions);
            Some((solution, None))
        }
        &Known::Par(par) => Some((searches::solve(layout, par, u64::MAX, budget)??, None)),
    }
}

/// Takes away the parts of the floor that do not matter, and says whether there were any. The error
/// counts those that the recipe's ranges keep.
fn clear_decoys(
    family: &Family,
    draft: &mut Draft,
    known: &Known,
    budget: &mut Budget,
) -> Result<bool, u32> {
    let mut has_cleared = false;
    // What mattered may no longer do so once something else has gone.
    loop {
        let (mut cleared, mut kept) = (0, 0);
        let mut parts = floor_parts(family, &draft.layout);
        while let Some(part) = parts.pop() {
            if !known.matters(&part, &draft.layout, budget).ok_or(1_u32)? {
                let without = part.removed_from(&draft.layout);
                let with = std::mem::replace(&mut draft.layout, without);
                if family.quotas.are_reached_by(draft) {
                    cleared += 1;
                    let alike = parts.iter_mut().filter(|it| it.mechanic.is(part.mechanic));
                    for index in alike.flat_map(|it| &mut it.indices) {
                        *index -= part.indices.partition_point(|gone| gone < index);
                    }
                } else {
                    (draft.layout, kept) = (with, kept + 1);
                }
            }
        }
        if cleared == 0 {
            return if kept > 0 { Err(kept) } else { Ok(has_cleared) };
        }
        has_cleared = true;
    }
}

/// The parts of the floor that must matter. Each has all its images, so that the pattern outlasts it.
fn floor_parts(family: &Family, layout: &Layout) -> Vec<Part> {
    let mut parts = family.quotas.suspects(&family.floor, layout, &[]);
    parts.retain_mut(|Part { mechanic, indices }| {
        let images = |&index: &usize| mechanic.with_images(layout, family.floor.pattern, index);
        let (first, all) = (indices[0], BTreeSet::from_iter(indices.iter().flat_map(images)));
        *indices = Vec::from_iter(all);
        !mechanic.is(&PIECES) && indices[0] == first
    });
    parts
}

/// How far a level is from `require`, and from having no dead end if it may not.
fn faults(
    family: &Family,
    Candidate { board, solution, .. }: &Candidate,
    budget: &mut Budget,
) -> u32 {
    let (must_be_safe, required) = (family.must_be_safe(solution.len() as u32), &family.required.0);
    let needs_outlook =
        required.iter().any(|it| !matches!(it.0, Measure::Pieces | Measure::PiecesMoved));
    let graph = (must_be_safe || needs_outlook).then(|| explore(board, MAX_CHECK_STATES, budget));
    let graph = graph.flatten();
    let outlook = graph.as_ref().map(|graph| graph.pars().outlook(0));
    let mut is_safe = outlook.map(|it| it.dead_ends == 0);
    let mut is_safe = || {
        *is_safe.get_or_insert_with(|| {
            // The proof wanders as it likes, so it has a fixed price.
            budget.spend_on_ice(board, 2 * board.area().pow(2) as u64);
            let limits = Limits::states(MAX_SETTLING_STATES);
            has_fast_path(board) && ice::proves_no_dead_end(board, &limits, budget.stop())
        })
    };

    let mut faults = 0;
    for &(measure, range) in required {
        let value = match (measure, outlook) {
            (Measure::Pieces, _) => board.pieces.len() as u64,
            (Measure::PiecesMoved, _) => pieces_moved(board, solution) as u64,
            (Measure::WrongTurns, _) => match &graph {
                Some(graph) => wrong_turns(board, graph, &Route::of(board, solution)).into(),
                None => return 4,
            },
            (Measure::Positions, Some(it)) => it.positions,
            (Measure::ShortestSolutions, Some(it)) => it.shortest_solutions,
            (Measure::DeadEnds, Some(it)) => it.dead_ends,
            (Measure::DeadEndShare, Some(it)) => dead_end_share(&it),
            (Measure::MovesToDeadEnd, Some(it)) => it.moves_to_dead_end.unwrap_or(u32::MAX).into(),
            (Measure::DeadEnds | Measure::DeadEndShare, None) if is_safe() => 0,
            (Measure::MovesToDeadEnd, None) if is_safe() => u32::MAX.into(),
            _ => return 4,
        };
        // Counts of positions are far larger than those of moves.
        faults += (u64::BITS - range.distance(value).leading_zeros()).min(4);
    }
    faults + u32::from(faults == 0 && must_be_safe && !is_safe())
}

//! A recipe's `require`, for blocks: how far a level is from it.

use super::family::Family;
use super::trace::Trace;
use crate::budget::Budget;
use crate::climbing::Candidate;
use crate::layouts::{Measure, walled_off};
use crate::recipe::Span;

/// The most positions for counting a level's shortest solutions, or all its positions.
const MAX_MEASURE_STATES: u64 = 200_000;

/// Roughly how many changes `candidate`, which has so many `positions`, is from every range.
pub(super) fn distance_to_required(
    family: &Family,
    candidate: &Candidate,
    trace: &Trace,
    positions: u64,
    budget: &mut Budget,
) -> u64 {
    let cells = family.floor.cells();
    let Candidate { board, solution, .. } = candidate;
    let distance = |&(measure, span): &(Measure, Span)| match measure {
        Measure::Used => span.distance(trace.used_percent(cells).into()).div_ceil(4),
        // No shortest solution has more detours than this one.
        Measure::Detours => span.distance(trace.ruby_moves_away.into()),
        // Idle pieces may yet be lifted, and decoys make up the number.
        Measure::Pieces if family.has_decoys => {
            trace.pieces_moved().saturating_sub(*span.counts().end()) as u64
        }
        Measure::Positions => doublings(positions, span),
        Measure::ShortestSolutions => {
            let found = budget
                .search(board, positions, |it| it.shortest_solutions(board, solution.len() as u32));
            found.map_or(0, |it| doublings(it.count, span))
        }
        _ => plain(measure, candidate, trace, cells).map_or(0, |value| span.distance(value)),
    };
    family.required.0.iter().map(distance).sum()
}

/// Whether `candidate` is known to lie in every range.
pub(super) fn meets_required(family: &Family, candidate: &Candidate, budget: &mut Budget) -> bool {
    let (trace, board, par) = (Trace::of(candidate), &candidate.board, candidate.par());
    family.required.0.iter().all(|&(measure, span)| {
        let value = plain(measure, candidate, &trace, family.floor.cells()).or_else(|| {
            budget.search(board, MAX_MEASURE_STATES, |search| match measure {
                Measure::Detours if trace.ruby_moves_away < span.low() => None,
                Measure::Detours => Some(search.shortest_solutions(board, par)?.detours.into()),
                Measure::ShortestSolutions => Some(search.shortest_solutions(board, par)?.count),
                // No range can name so high a number, so only an open one holds this.
                _ => Some(search.reach(board).map_or(MAX_MEASURE_STATES + 1, |it| it.size())),
            })
        });
        value.is_some_and(|value| span.distance(value) == 0)
    })
}

/// How often `count` must be doubled or halved to reach `span`, roughly. One change can do either.
fn doublings(count: u64, span: Span) -> u64 {
    let nearest = count.clamp(span.low().into(), span.high().map_or(u64::MAX, u64::from));
    let ratio = count.max(nearest) / count.min(nearest).max(1);
    if count == nearest { 0 } else { 1 + u64::from(ratio.ilog2()) }
}

/// The measure, unless it takes a search.
fn plain(
    measure: Measure,
    Candidate { board, at_least, .. }: &Candidate,
    trace: &Trace,
    cells: usize,
) -> Option<u64> {
    Some(match measure {
        Measure::Pieces => board.pieces.len() as u64,
        Measure::PiecesMoved => trace.pieces_moved() as u64,
        Measure::Used => trace.used_percent(cells).into(),
        Measure::RubyMovesAway => trace.ruby_moves_away.into(),
        // Without a proof, only the solution in hand is known.
        Measure::Detours if at_least.is_some() => trace.ruby_moves_away.into(),
        Measure::WalledOff => walled_off(board).len() as u64,
        _ => return None,
    })
}

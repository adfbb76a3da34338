//! The measures of a block level.

use slidegen_levels::board::{Board, Move};
use slidegen_levels::words::count;
use slidegen_solver::blocks::{frozen, reach, shortest_solutions};
use slidegen_solver::{Limit, Limits, Stop, has_fast_path};

use super::trace::Trace;
use crate::Measures;
use crate::layouts::walled_off;

/// Those of `board`, which has this `shortest` solution. Its positions are counted up to so many.
pub(crate) fn measure(
    board: &Board,
    shortest: &[Move],
    limits: &Limits,
    most_positions: u64,
    stop: Stop,
) -> Measures {
    let (mut measures, trace) = (Measures::default(), Trace::along(board, shortest));
    let mut counting = *limits;
    counting.max_states = Some(most_positions);
    // Only the tuned solver can count, so beside a mechanic that it does not know, counts are unknown.
    let tuned = Some(board).filter(|it| has_fast_path(it));
    let positions =
        tuned.map(|it| reach(it, &counting, &mut |_| !stop()).map(|reach| reach.size()));
    let solutions = tuned.and_then(|it| shortest_solutions(it, shortest.len() as u32, limits).ok());
    let unmoved = Vec::from_iter((0..board.pieces.len()).filter(|&it| !trace.moves[it]));
    let frozen = tuned.and_then(|it| frozen(it, &unmoved, limits, &mut |_| !stop()).ok());
    let ids =
        |pieces: Vec<usize>| Vec::from_iter(pieces.iter().map(|&it| board.pieces[it].id.clone()));
    let walled_off = walled_off(board).len();

    measures.add("positions", positions.and_then(Result::ok));
    measures
        .add("positions_over", (positions == Some(Err(Limit::States))).then_some(most_positions));
    measures.add("shortest_solutions", solutions.map(|it| it.count));
    measures.add("pieces", board.pieces.len());
    measures.add("pieces_moved", trace.pieces_moved());
    measures.add("ruby_moves_away", trace.ruby_moves_away);
    measures.add(
        "detours",
        solutions.map(|it| it.detours).or((trace.ruby_moves_away == 0).then_some(0)),
    );
    measures.add("used", trace.used_percent(board.area() - board.outside.len()));
    measures.add_faults("frozen", "frozen", frozen.map(ids).into());
    measures.add_spare_parts(board, shortest, limits, stop);
    measures.add("walled_off", walled_off);
    measures
        .remarks
        .extend((walled_off > 0).then(|| format!("{} walled off", count(walled_off, "cell"))));
    measures
}

/// Those that take no search, and so hold of any `solution`.
pub(crate) fn measure_solution(board: &Board, solution: &[Move]) -> Measures {
    let (mut measures, trace) = (Measures::default(), Trace::along(board, solution));
    measures.add("pieces", board.pieces.len());
    measures.add("pieces_moved", trace.pieces_moved());
    measures.add("ruby_moves_away", trace.ruby_moves_away);
    measures.add("used", trace.used_percent(board.area() - board.outside.len()));
    measures
}

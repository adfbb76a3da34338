//! The measures of an ice level.

use std::collections::HashSet;

use slidegen_levels::board::{Board, Motion, Move};
use slidegen_solver::ice::{Outlook, explore, proves_no_dead_end};
use slidegen_solver::{Limits, Stop, has_fast_path};

use super::maze::wrong_turns;
use super::route::Route;
use crate::Measures;

/// Those of `board`, which has this `shortest` solution. It is explored up to so many positions.
pub(crate) fn measure(
    board: &Board,
    shortest: &[Move],
    limits: &Limits,
    most_positions: u64,
    stop: Stop,
) -> Measures {
    let (mut measures, mut counting) = (measure_solution(board, shortest), *limits);
    counting.max_states = Some(most_positions);
    // Only the tuned solver can count, so beside a mechanic that it does not know, counts are unknown.
    let tuned = Some(board).filter(|it| has_fast_path(it));
    let graph = tuned.and_then(|it| explore(it, &counting, stop).ok());
    let outlook = graph.as_ref().map(|graph| graph.pars().outlook(0));
    let proven = || tuned.filter(|it| proves_no_dead_end(it, limits, stop)).map(|_| 0);
    let dead_ends = outlook.map(|it| it.dead_ends).or_else(proven);

    measures.add("positions", outlook.map(|it| it.positions));
    measures.add("shortest_solutions", outlook.map(|it| it.shortest_solutions));
    measures.add("dead_ends", dead_ends);
    measures.add("dead_end_share", outlook.as_ref().map(dead_end_share).or(dead_ends));
    measures.add("moves_to_dead_end", outlook.and_then(|it| it.moves_to_dead_end));
    if board.is_maze() {
        let route = Route::of(board, shortest);
        measures.add("wrong_turns", graph.map(|graph| wrong_turns(board, &graph, &route)));
    }
    measures.add_spare_parts(board, shortest, limits, stop);
    measures
}

/// Those that take no search, and so hold of any `solution`.
pub(crate) fn measure_solution(board: &Board, solution: &[Move]) -> Measures {
    let mut measures = Measures::default();
    measures.add("pieces", board.pieces.len());
    measures.add("pieces_moved", pieces_moved(board, solution));
    measures
}

/// The percentage of positions that are dead ends. It is rounded up, so that 0 means none.
pub(super) fn dead_end_share(outlook: &Outlook) -> u64 {
    (100 * outlook.dead_ends).div_ceil(outlook.positions)
}

/// How many pieces a legal `solution` moves.
pub(super) fn pieces_moved(board: &Board, solution: &[Move]) -> usize {
    if board.motion == Motion::Single {
        return HashSet::<_>::from_iter(solution.iter().map(|it| &it.piece)).len();
    }
    let mut unmoved = board.pieces.clone();
    for position in board.along(solution) {
        unmoved.retain(|piece| position.pieces.contains(piece));
    }
    board.pieces.len() - unmoved.len()
}

//! What makes a maze good: one piece, with a goal that catches it, among rocks that need not matter.
//!
//! A climb that asks only for a par winds the solution up in a corner, and leaves no choice on the way.
//! So the solution should cross the board, and a long one should pass some *wrong turns*: moves that
//! look better than the right one, and are not.

use slidegen_levels::board::{Cell, CellSet, Layout};
use slidegen_solver::ice::Graph;

use super::route::Route;

/// A maze above easy has a wrong turn for each so many moves.
pub(super) const MOVES_A_WRONG_TURN: u32 = 5;

/// By how many cells a `route` falls short of crossing `layout`. It should span two thirds of its
/// width and of its height, and end a third of their sum from where it starts.
pub(super) fn shortfall(layout: &Layout, route: &Route) -> u32 {
    let floor = CellSet::from_iter(layout.cells().filter(|&it| layout.is_inside(it)));
    let (width, height) = floor.extent();
    let (across, down) = CellSet::from_iter(route.cells.iter().copied()).extent();
    let lacking =
        [(width, across), (height, down)].map(|it| (2 * it.0).div_ceil(3).saturating_sub(it.1));
    let apart = route.cells[0].distance(route.cells[route.cells.len() - 1]);
    // One move goes only one way.
    let narrow = if route.stops.len() > 1 { lacking[0] + lacking[1] } else { 0 };
    narrow + ((width + height) / 3).saturating_sub(apart)
}

/// At how many stops of a shortest `route` there is a wrong turn. That is a move which is on no
/// shortest solution and leads to a new cell, but which takes more coins than the right move, or else
/// ends nearer to the next coin or the goal than both that move and the piece. `graph` is the maze's.
pub(super) fn wrong_turns(layout: &Layout, graph: &Graph, route: &Route) -> u32 {
    let (pars, goal) = (graph.pars(), Vec::from_iter(layout.pieces[0].goal));
    let cell = |position| graph.places(position).next().map(|it| it.1);
    let (mut here, mut visited, mut count) = (0, vec![cell(0)], 0);
    for (stop, left) in route.stops.iter().zip((0..route.stops.len() as u32).rev()) {
        let is_shortest = |&position: &usize| pars.of(position) == Some(left);
        let mut shortest = graph.after(here).filter(is_shortest);
        let Some(right) = shortest.find(|&it| cell(it) == Some(stop.cell)) else { break };
        let aims = if stop.coins.is_empty() { &goal } else { &stop.coins };
        let distance = |from: Cell| aims.iter().map(|&aim| from.distance(aim)).min();
        let remoteness = |position| (graph.coins_left(position), cell(position).and_then(distance));
        let is_tempting = |position: usize| {
            remoteness(position) < remoteness(here).min(remoteness(right))
                && !visited.contains(&cell(position))
        };
        count += u32::from(graph.after(here).any(|it| !is_shortest(&it) && is_tempting(it)));
        here = right;
        visited.push(cell(here));
    }
    count
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::Board;
    use slidegen_levels::notation::{grid::sketch, moves};
    use slidegen_solver::{Limits, NEVER_STOP, ice};

    use super::*;

    fn maze(keys: &str, rows: &str, solution: &str) -> (Board, Route) {
        let board = sketch(&format!("kind: ice|{keys}||{rows}")).unwrap().board().unwrap().clone();
        let solution = moves::read(solution, &board).unwrap();
        assert_eq!(board.replay(&solution), Ok(()));
        let route = Route::of(&board, &solution);
        (board, route)
    }

    #[test]
    fn a_move_toward_the_goal_that_does_not_lead_there_is_a_wrong_turn() {
        let turns = |rows| {
            let (board, route) = maze("rough: 3,1", rows, "R:DD R:RRR R:U");
            let graph = ice::explore(&board, &Limits::default(), NEVER_STOP).unwrap();
            wrong_turns(&board, &graph, &route)
        };
        assert_eq!(turns("R..#.|.#.*.|....#"), 1);
        assert_eq!(turns("R#.#.|.#.*.|....#"), 0);
    }

    #[test]
    fn a_route_in_a_corner_falls_short_of_crossing_the_board() {
        let short = |keys, rows, solution| {
            let (board, route) = maze(keys, &format!("{rows}|......"), solution);
            shortfall(&board, &route)
        };
        assert_eq!(short("rough: 5,1", "R.....|.....*", "R:RRRRR R:D"), 0);
        assert_eq!(short("rough: 1,1", "R.#...|.*....", "R:R R:D"), 3);
    }
}

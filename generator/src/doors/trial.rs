//! The short searches by which a draft of doors is judged.

use slidegen_levels::board::{Board, Layout, Move};
use slidegen_solver::doors::{Route, has_dead_ends, trial};
use slidegen_solver::{Limit, Limits, Outcome, has_fast_path};

use super::measures::{bottlenecks, doors_by_move, free_pieces};
use super::pace::Pace;
use crate::budget::Budget;
use crate::layouts::numbered;
use crate::searches;

/// The most positions of any of them.
pub(super) const MAX_CHECK_STATES: u64 = 20_000;

/// The tuned solver's moves are only spelt out for a draft that will do.
pub(super) enum Moves {
    Route(Route),
    Listed(Vec<Move>),
}

impl Moves {
    /// On the `layout` that they were found for.
    pub fn spelt_out(&self, layout: &Layout) -> Vec<Move> {
        match self {
            Self::Route(route) => route.moves(layout),
            Self::Listed(moves) => moves.clone(),
        }
    }
}

/// A solution of a draft.
pub(super) struct Solved {
    pub pace: Pace,
    pub moves: Moves,
    pub standing: Standing,
}

/// How sure it is that there is no shorter one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Shortest,
    /// Only brief searches have looked for one, so there most likely is.
    Rated,
    /// The longest have found none, and no solution has fewer than so many detours.
    Confirmed(u32),
}

impl Solved {
    pub fn by(route: Route, standing: Standing) -> Self {
        let pace = Pace {
            detours: route.detours(),
            free_pieces: route.free_pieces(),
            released: route.pieces_after_last_detour(),
            bottlenecks: route.bottlenecks(),
        };
        Self { pace, moves: Moves::Route(route), standing }
    }

    pub fn listed(board: &Board, moves: Vec<Move>, standing: Standing) -> Self {
        let doors = doors_by_move(board, &moves);
        let pace = Pace {
            detours: board.detours(moves.len() as u32),
            free_pieces: free_pieces(board),
            released: doors.iter().rev().take_while(|it| !it.is_empty()).count() as u32,
            bottlenecks: bottlenecks(&doors),
        };
        Self { pace, moves: Moves::Listed(moves), standing }
    }
}

/// Why a search gave no solution.
pub(super) struct Failure {
    /// About how many pieces cannot leave.
    pub pieces_left: u32,
    /// Whether it only ran out of positions.
    pub ran_out: bool,
}

/// A shortest solution, if it has at most so many detours.
pub(super) fn search(
    layout: &Layout,
    most_detours: u32,
    most_positions: u64,
    budget: &mut Budget,
) -> Result<Solved, Failure> {
    if !has_fast_path(layout) {
        return general_search(layout, most_detours, budget)
            .map_err(|pieces_left| Failure { pieces_left, ran_out: false });
    }
    let found = trial(layout, most_detours, Limits::states(most_positions), budget.stop());
    budget.spend(found.work);
    let ran_out = match found.outcome {
        Outcome::Solved(route) => return Ok(Solved::by(route, Standing::Shortest)),
        other => matches!(other, Outcome::Limit { limit: Limit::States, .. }),
    };
    Err(Failure { pieces_left: found.fewest_left.max(1), ran_out })
}

fn general_search(layout: &Layout, most_detours: u32, budget: &mut Budget) -> Result<Solved, u32> {
    let board = Board::new(numbered(layout.clone())).map_err(|_| u32::MAX)?;
    let most_moves = most_detours + board.door_moves();
    match searches::solve(&board, most_moves, MAX_CHECK_STATES, budget).flatten() {
        Some(moves) => Ok(Solved::listed(&board, moves, Standing::Shortest)),
        None => Err((board.coloured().count() as u32).saturating_sub(free_pieces(&board)).max(1)),
    }
}

/// Whether it is shown that a player of `board` can never get stuck.
pub(super) fn is_safe(board: &Board, budget: &mut Budget) -> bool {
    if !has_fast_path(board) {
        return !board.has_dead_ends();
    }
    let found = has_dead_ends(board, Limits::states(MAX_CHECK_STATES), budget.stop());
    budget.spend(found.work);
    found.exist == Some(false)
}

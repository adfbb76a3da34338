//! The short searches by which a draft of doors is judged.

use slidegen_levels::board::{Board, Layout, Move};
use slidegen_solver::doors::{Route, has_dead_ends, trial};
use slidegen_solver::{Limits, Outcome, has_fast_path};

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
    pub fn spelt_out(self, layout: &Layout) -> Vec<Move> {
        match self {
            Self::Route(route) => route.moves(layout),
            Self::Listed(moves) => moves,
        }
    }
}

/// A solution with at most so many detours, or else about how many pieces cannot leave.
pub(super) fn search(
    layout: &Layout,
    most_detours: u32,
    most_positions: u64,
    budget: &mut Budget,
) -> Result<(Pace, Moves), u32> {
    if !has_fast_path(layout) {
        let board = Board::new(numbered(layout.clone())).map_err(|_| u32::MAX)?;
        let (pieces, free_pieces) = (board.coloured().count() as u32, free_pieces(&board));
        let most_moves = most_detours + board.door_moves();
        let moves = searches::solve(&board, most_moves, MAX_CHECK_STATES, budget).flatten();
        let moves = moves.ok_or(pieces.saturating_sub(free_pieces).max(1))?;
        let (doors, detours) = (doors_by_move(&board, &moves), board.detours(moves.len() as u32));
        let released = doors.iter().rev().take_while(|it| !it.is_empty()).count() as u32;
        let pace = Pace { detours, free_pieces, released, bottlenecks: bottlenecks(&doors) };
        return Ok((pace, Moves::Listed(moves)));
    }
    let found = trial(layout, most_detours, Limits::states(most_positions), budget.stop());
    budget.spend(found.work);
    let Outcome::Solved(route) = found.outcome else { return Err(found.fewest_left.max(1)) };
    let pace = Pace {
        detours: route.detours(),
        free_pieces: route.free_pieces(),
        released: route.pieces_after_last_detour(),
        bottlenecks: route.bottlenecks(),
    };
    Ok((pace, Moves::Route(route)))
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

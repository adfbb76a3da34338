//! Picks the search for a block, door or ice puzzle.
//!
//! Each kind has a tuned solver, with fast rules of its own. It declines a board with a mechanic
//! that it does not know, and the [general] search takes that.

use slidegen_levels::Kind;
use slidegen_levels::board::{Board, Layout, Move};

use crate::{Algorithm, Options, Outcome, Progress, blocks, doors, general, ice};

/// Whether the tuned solver of its kind knows every mechanic that `layout` uses.
pub fn has_fast_path(layout: &Layout) -> bool {
    let own: &[&str] = match layout.kind {
        Kind::Doors => &[
            "metric",
            "doors",
            "colours",
            "locks",
            "door_locks",
            "keys",
            "cycles",
            "layers",
            "joined",
            "hidden",
            "star_pieces",
            "paint",
            "crates",
            "bombs",
        ],
        Kind::Ice => &[
            "motion", "goals", "walls", "holes", "colours", "rough", "arrows", "portals", "coins",
            "wrap",
        ],
        _ => &["metric", "ruby", "goals", "gates"],
    };
    layout.mechanics().all(|it| own.contains(&it) || ["pieces", "blockers", "axes"].contains(&it))
}

/// A shortest solution of `board`. `watch` is told how the search is going, and says whether to go
/// on.
pub fn solve(
    board: &Board,
    options: &Options,
    watch: &mut (dyn FnMut(Progress) -> bool + Send),
) -> Outcome<Vec<Move>> {
    match board.kind {
        _ if options.algorithm == Algorithm::Plain || !has_fast_path(board) => {
            general::solve(board, &options.limits, watch)
        }
        Kind::Doors => doors::solve_watched(board, options, watch),
        Kind::Ice => ice::solve_watched(board, options, watch),
        _ => blocks::solve_watched(board, options, watch),
    }
}

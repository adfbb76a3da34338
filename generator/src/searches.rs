//! The questions that the generator asks about a layout of any kind.
//!
//! Each goes to the tuned solver of that kind. If that does not know one of the layout's mechanics,
//! it goes to the general search, or to the plain rules.

use slidegen_levels::Kind;
use slidegen_levels::board::{Board, Cell, Layout, Move};
use slidegen_solver::{Limit, Limits, Outcome, doors, general, has_fast_path, ice};

use crate::budget::Budget;

/// How many times as long the general search takes over a position as a tuned one.
const GENERAL_SEARCH_COST: u64 = 50;

/// A shortest solution if there is one of at most so many moves; `None` if a search of at most so
/// many positions cannot tell.
pub(crate) fn solve(
    layout: &Layout,
    most_moves: u32,
    most_positions: u64,
    budget: &mut Budget,
) -> Option<Option<Vec<Move>>> {
    let (limits, stop) = (Limits::states(most_positions), budget.stop());
    let outcome = match layout.kind {
        _ if !has_fast_path(layout) => {
            let mut positions = 0;
            let outcome = general::solve(layout, &limits, &mut |reached| {
                positions = reached.positions;
                reached.depth <= most_moves && !stop()
            });
            budget.spend(GENERAL_SEARCH_COST * (positions + 200));
            outcome
        }
        Kind::Doors => {
            let route = door_route(layout, most_moves, most_positions, budget)?;
            return Some(route.map(|route| route.moves(layout)));
        }
        Kind::Ice => {
            let found = ice::trial(layout, most_moves, most_positions, stop);
            budget.spend_on_ice(layout, found.positions);
            found.outcome
        }
        _ => {
            let Ok(board) = Board::new(layout.clone()) else { return Some(None) };
            return budget.search(&board, most_positions, |it| it.solve(&board, most_moves));
        }
    };
    within(outcome, most_moves)
}

/// As [`solve`], for a caller that needs only the number of moves.
pub(crate) fn par(
    layout: &Layout,
    most_moves: u32,
    most_positions: u64,
    budget: &mut Budget,
) -> Option<Option<u32>> {
    if layout.kind == Kind::Doors && has_fast_path(layout) {
        let route = door_route(layout, most_moves, most_positions, budget)?;
        return Some(route.map(|route| route.detours() + layout.door_moves()));
    }
    Some(solve(layout, most_moves, most_positions, budget)?.map(|moves| moves.len() as u32))
}

/// As [`solve`], by the tuned solver of doors, and without spelling out the moves.
fn door_route(
    layout: &Layout,
    most_moves: u32,
    most_positions: u64,
    budget: &mut Budget,
) -> Option<Option<doors::Route>> {
    let Some(detours) = most_moves.checked_sub(layout.door_moves()) else { return Some(None) };
    let found = doors::trial(layout, detours, Limits::states(most_positions), budget.stop());
    budget.spend(found.work);
    match found.outcome {
        Outcome::Solved(route) => Some((route.detours() <= detours).then_some(route)),
        Outcome::Unsolvable | Outcome::Limit { limit: Limit::Work, .. } => Some(None),
        // Its `at_least` counts only detours.
        Outcome::Limit { at_least, .. } if at_least > detours => Some(None),
        Outcome::Limit { .. } | Outcome::Found(_) => None,
    }
}

/// What `outcome` says of a solution of at most so many moves, as [`solve`] gives it.
pub(crate) fn within(outcome: Outcome<Vec<Move>>, most_moves: u32) -> Option<Option<Vec<Move>>> {
    match outcome {
        Outcome::Solved(moves) => Some((moves.len() as u32 <= most_moves).then_some(moves)),
        Outcome::Unsolvable => Some(None),
        Outcome::Limit { at_least, .. } if at_least > most_moves => Some(None),
        Outcome::Limit { .. } | Outcome::Found(_) => None,
    }
}

/// The pieces that can leave or lose a layer before any detour, in the waves of
/// [`doors::opening`]. Each is known by the first cell that it starts on, and a wave is in the order
/// of those.
pub(crate) fn opening(layout: &Layout) -> Vec<Vec<Cell>> {
    if !has_fast_path(layout) {
        return plain_opening(layout.clone());
    }
    let cells = |wave: Vec<usize>| {
        let mut cells = Vec::from_iter(wave.iter().map(|&it| layout.pieces[it].first_cell()));
        cells.sort_unstable();
        cells
    };
    doors::opening(layout).into_iter().map(cells).collect()
}

fn plain_opening(mut layout: Layout) -> Vec<Vec<Cell>> {
    // The door move of a piece that ends first in reading order.
    let after_door_move = |layout: &Layout, index: usize| {
        let mut found = Vec::new();
        layout.each_move(|piece, _, after| {
            if piece == Some(index) && after.door_moves() < layout.door_moves() {
                found.push(after.clone());
            }
        });
        found.into_iter().min_by_key(|it| Vec::from_iter(it.pieces.iter().map(|it| it.corner)))
    };
    // The cell that each remaining piece started on.
    let mut starts = Vec::from_iter(layout.pieces.iter().map(|piece| piece.first_cell()));
    let next_wave = || {
        let able = (0..starts.len()).filter(|&index| after_door_move(&layout, index).is_some());
        let mut wave = Vec::from_iter(able.map(|index| starts[index]));
        wave.sort_unstable();
        wave.retain(|cell| {
            let index = starts.iter().position(|it| it == cell).expect("it has not left");
            let Some(after) = after_door_move(&layout, index) else { return false };
            if after.pieces.len() < layout.pieces.len() {
                starts.remove(index);
            }
            layout = after;
            true
        });
        (!wave.is_empty()).then_some(wave)
    };
    std::iter::from_fn(next_wave).collect()
}

#[cfg(test)]
mod tests {
    use slidegen_levels::notation::read;

    use super::*;

    #[test]
    fn the_plain_rules_give_the_same_opening_as_the_tuned_solver() {
        let text = "kind: doors\ndoors: red right 3,0 1; blue left 0,1 1\n\
                    colours: red a b; blue c d\nlocks: d 3\n\nab..\nc..d";
        let pack = read(text.as_bytes()).unwrap().pack;
        let board = pack.levels[0].puzzle.board().unwrap();
        assert_eq!(Vec::from_iter(opening(board).iter().map(Vec::len)), [2, 1, 1]);
        assert_eq!(plain_opening(Layout::clone(board)), opening(board));
    }

    #[test]
    fn the_openings_agree_where_one_door_move_spoils_another() {
        let board = "kind: doors\ndoors: red top 0,0 3; blue bottom 1,2 3\n\
                     colours: red a b; blue c d\n";
        for (keys, waves) in [
            ("bombs: d 2", &[2, 2][..]),
            ("door cycles: red 10", &[3]),
            ("layers: a blue; d red blue", &[4, 2, 1]),
            ("joined: pair b c", &[4]),
        ] {
            let pack = read(format!("{board}{keys}\n\na...\n.b..\n..cd").as_bytes()).unwrap().pack;
            let board = pack.levels[0].puzzle.board().unwrap();
            let found = opening(board);
            assert_eq!(plain_opening(Layout::clone(board)), found, "{keys}");
            assert_eq!(Vec::from_iter(found.iter().map(Vec::len)), waves, "{keys}");
        }
    }
}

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
            let Some(detours) = most_moves.checked_sub(layout.coloured().count() as u32) else {
                return Some(None);
            };
            let found = doors::trial(layout, detours, limits, stop);
            budget.spend(found.work);
            match found.outcome {
                // Its `at_least` counts only detours.
                Outcome::Limit { limit: Limit::Work, .. } => return Some(None),
                outcome => outcome.map(|route| route.moves(layout)),
            }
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

/// What `outcome` says of a solution of at most so many moves, as [`solve`] gives it.
pub(crate) fn within(outcome: Outcome<Vec<Move>>, most_moves: u32) -> Option<Option<Vec<Move>>> {
    match outcome {
        Outcome::Solved(moves) => Some((moves.len() as u32 <= most_moves).then_some(moves)),
        Outcome::Unsolvable => Some(None),
        Outcome::Limit { at_least, .. } if at_least > most_moves => Some(None),
        Outcome::Limit { .. } | Outcome::Found(_) => None,
    }
}

/// The pieces that can leave before any detour, in waves: those that can at once, those that can
/// once these have, and so on. Each is known by its first cell.
pub(crate) fn opening(layout: &Layout) -> Vec<Vec<Cell>> {
    if !has_fast_path(layout) {
        return plain_opening(layout.clone());
    }
    let cells = |wave: Vec<usize>| wave.iter().map(|&it| layout.pieces[it].first_cell()).collect();
    doors::opening(layout).into_iter().map(cells).collect()
}

fn plain_opening(mut layout: Layout) -> Vec<Vec<Cell>> {
    let after_exit = |layout: &Layout, cell: Cell| {
        let mut found = None;
        layout.each_move(|piece, _, after| {
            let is_its = piece.is_some_and(|it| layout.pieces[it].first_cell() == cell);
            if is_its && after.pieces.len() < layout.pieces.len() {
                found.get_or_insert_with(|| after.clone());
            }
        });
        found
    };
    let next_wave = || {
        let cells = layout.pieces.iter().map(|piece| piece.first_cell());
        let wave = Vec::from_iter(cells.filter(|&cell| after_exit(&layout, cell).is_some()));
        for &cell in &wave {
            layout = after_exit(&layout, cell).unwrap_or(layout.clone());
        }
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
}

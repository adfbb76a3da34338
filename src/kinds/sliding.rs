//! Making and listing moves under the plain rules, for the kinds whose pieces slide.

use std::collections::HashSet;

use slidegen_levels::notation::grid;

use crate::blocks::{Cell, Direction, Metric, Move};
use crate::{Action, Puzzle};

/// [`Operations::play`](super::Operations::play).
pub(super) fn play(puzzle: Puzzle, action: &Action) -> Result<Puzzle, String> {
    let Action::Slide(slide) = action else { return Err("only a Sudoku takes digits".into()) };
    puzzle.after(std::slice::from_ref(slide)).map_err(|illegal| illegal.reason)
}

/// The fewest steps to each place that a `piece` can reach in one move. `corner` says where a piece
/// is, unless it has left the board, which counts as one more place.
pub(super) fn legal(
    puzzle: &Puzzle,
    piece: &str,
    corner: fn(&Puzzle, &str) -> Option<Cell>,
) -> Vec<Action> {
    let metric = puzzle.metric().unwrap_or(Metric::Step);
    let along = |path| Move { piece: piece.into(), path };
    let (mut reached, mut seen) =
        (vec![(puzzle.clone(), vec![])], HashSet::from([corner(puzzle, piece)]));
    for next in 0.. {
        let Some((from, path)) = reached.get(next).cloned() else { break };
        for way in Direction::ALL {
            let longer = [&path[..], &[way]].concat();
            if metric.is_one_move(&longer)
                && let Ok(to) = from.after(&[along(vec![way])])
                && seen.insert(corner(&to, piece))
            {
                reached.push((to, longer));
            }
        }
    }
    reached.into_iter().skip(1).map(|(_, path)| Action::Slide(along(path))).collect()
}

/// A move as in `a right 2, down`.
pub(super) fn words(it: &Move) -> String {
    format!("{} {}", grid::label(&it.piece), it.words())
}

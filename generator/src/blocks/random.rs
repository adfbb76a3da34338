//! The random strategy: fill a board, solve it, and keep it if its par happens to fit.

use slidegen_solver::blocks::solve_watched;
use slidegen_solver::{Algorithm, Limits, Options};

use super::draft::Draft;
use super::family::Family;
use super::polish::Candidate;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

/// The most positions for solving one board.
const SOLVING: u64 = 20_000;

pub(super) fn find(
    family: &Family,
    aim: Aim,
    mut dice: Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut options = Options::default();
    (options.algorithm, options.limits) = (Algorithm::Bfs, Limits::states(SOLVING));
    let most_empty = family.most_empty(aim.best);
    while budget.remains() {
        budget.spend_draft();
        // The lesser of two rolls favours crowded boards, whose searches end soonest.
        let [first, second] = [(); 2].map(|()| dice.between(family.least_empty, most_empty));
        let opal = dice.percent(family.opal_share);
        let draft = Draft::fresh(family, false, opal, first.min(second), &mut dice);
        let Some(board) = draft.and_then(|draft| draft.finish(most_empty)) else { continue };
        let mut positions = 0;
        let outcome = solve_watched(&board, &options, &mut |progress| {
            positions = progress.positions;
            progress.depth <= aim.high
        });
        budget.spend_search(positions, board.pieces.len());
        let start = outcome.solved().map(|solution| Candidate { board, solution });
        let start = start.filter(|start| (aim.low..=aim.high).contains(&start.par()));
        if let Some(level) = start.and_then(|start| start.polish(family, &[], budget)) {
            return Some(level);
        }
    }
    None
}

//! Growing an airy level: the ruby starts alone, far from its goal, and piece after piece is put
//! across its present solution until that is long enough.
//!
//! The cluster of so open a board is far too large to explore. But while a solution is not much
//! longer than the ruby's way alone, few positions can lie on one, and each solve is quick.

use slidegen_levels::board::{Board, Metric};

use super::candidate::Candidate;
use super::draft::{Draft, has_opal};
use super::family::Family;
use super::preferences::Preferences;
use crate::budget::Budget;
use crate::dice::Dice;

/// The most positions for solving one board.
const MAX_SOLVE_STATES: u64 = 10_000;

/// Whether a level like this can be grown.
pub(super) fn suits(family: &Family, wanted: &Preferences) -> bool {
    // The moves that pieces may add to the ruby's own. In the other metrics each opens far more
    // positions.
    let (alone, added) = match family.metric() {
        Metric::Step => (family.ruby_span() * 3 / 4, 6),
        Metric::Slide | Metric::Drag => (1, 2),
    };
    wanted.par <= alone + added
        && (wanted.gates, wanted.goals) == (family.floor.bare.gates.len(), 1)
        && family.most_empty(wanted.par) >= family.floor.cells() / 4
}

/// A start at the par wanted, which may still have spare pieces.
pub(super) fn grow(
    family: &Family,
    wanted: &Preferences,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let par = wanted.par;
    let added = dice.between(1, 2 + par as usize / 5).min(par as usize - 1) as u32;
    let travel = if family.metric() == Metric::Step { par - added } else { family.ruby_span() };
    budget.spend_draft();
    let mut draft = Draft::bare(family, *family.blockers.start(), Some(travel), dice)?;
    draft.add_counted_pieces(dice)?;
    let mut level = solve(draft.finish(usize::MAX)?, 1, par, budget)?;

    for _ in 0..family.floor.cells() {
        if level.par() == par {
            return Some(level);
        }
        budget.spend_draft();
        let (trace, board) = (level.trace(), &level.board);
        let mut draft = Draft::of(family, board.clone().into_layout(), true);
        if wanted.wants_open_goal || wanted.needs_open_goal(family, par) {
            draft.keep_goal_clear();
        }
        let across = if dice.percent(70) { &trace.route } else { &trace.used };
        let needs_opal = wanted.opal && !has_opal(board);
        let put = match needs_opal {
            true => draft.add_opal(Some(across), dice),
            false if dice.percent(12) => draft.add_blocker(Some(across), dice),
            false => draft.add_piece(
                &family.pieces,
                &mut wanted.weights.clone(),
                family.least_empty,
                Some(across),
                dice,
            ),
        };
        // Adding something never lowers par.
        let fuller = put.and_then(|()| solve(draft.finish(usize::MAX)?, level.par(), par, budget));
        level = fuller.unwrap_or(level);
    }
    None
}

/// `board` with its solution, if that has from `least` to `most` moves. A tight bound prunes far
/// more than a loose one, so the bound rises by steps.
fn solve(board: Board, least: u32, most: u32, budget: &mut Budget) -> Option<Candidate> {
    let ruby = &board.pieces[0];
    let alone =
        ruby.goal.filter(|_| board.metric == Metric::Step).map_or(0, |it| it.distance(ruby.corner));
    for bound in (least.max(alone)..most).step_by(2).chain([most]) {
        if let Some(solution) =
            budget.search(&board, MAX_SOLVE_STATES, |it| it.solve(&board, bound))?
        {
            return Some(Candidate { board, solution });
        }
    }
    None
}

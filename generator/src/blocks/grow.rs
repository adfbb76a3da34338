//! Growing an airy level: the ruby starts alone, far from its goal, and piece after piece is put
//! across its present solution until that is long enough.
//!
//! The cluster of so open a board is far too large to explore. But while a solution is not much
//! longer than the ruby's way alone, few positions can lie on one, and each solve is quick.

use slidegen_levels::board::{Board, Metric};

use super::draft::has_opal;
use super::family::Family;
use super::preferences::Preferences;
use super::trace::Trace;
use crate::budget::Budget;
use crate::climbing::Candidate;
use crate::dice::Dice;
use crate::searches;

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
    // A crowded board has no short solution from a far start, so a climb would find none.
    let added = if family.far_start { added + 4 } else { added };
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
    let mut draft = family.ruby_alone(wanted, *family.blockers.start(), Some(travel), dice)?;
    draft.add_counted_pieces(family.least_empty)?;
    let mut level = solve(family.board(draft.layout, usize::MAX)?, 1, par, budget)?;

    for _ in 0..family.floor.cells() {
        if level.par() == par {
            return Some(level);
        }
        budget.spend_draft();
        let (trace, board) = (Trace::of(&level), &level.board);
        let mut draft = family.draft(board.clone().into_layout(), true, dice);
        if wanted.wants_open_goal || wanted.needs_open_goal(family, par) {
            let ruby = board.ruby();
            draft.kept_empty.insert(ruby.goal.iter().flat_map(|&goal| ruby.shape.at(goal)));
        }
        let across = if draft.dice.percent(70) { &trace.route } else { &trace.used };
        let needs_opal = wanted.opal && !has_opal(board);
        let put = match needs_opal {
            true => family.add_opal(&mut draft, Some(across)),
            false if draft.dice.percent(12) => family.add_blocker(&mut draft, Some(across)),
            false => draft.add_piece(
                &family.floor.rules,
                &mut wanted.weights.clone(),
                family.least_empty,
                Some(across),
            ),
        };
        // Adding something never lowers par.
        let fuller = put.and_then(|()| {
            solve(family.board(draft.layout, usize::MAX)?, level.par(), par, budget)
        });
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
        if let Some(solution) = searches::solve(&board, bound, MAX_SOLVE_STATES, budget)? {
            return Some(Candidate::proven(board, solution));
        }
    }
    None
}

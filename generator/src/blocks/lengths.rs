//! What can be known of a level of blocks without a proof.
//!
//! A beam only finds solutions, and never shows that there is no shorter one. So a level's length is
//! the shortest that ever wider beams have found, and a part matters if a beam finds a shorter
//! solution without it.

use slidegen_levels::board::{Board, Metric, Move};
use slidegen_solver::{Limits, Options, Outcome};

use crate::budget::Budget;
use crate::climbing::Candidate;
use crate::mechanics::Part;

/// The widths of the beams that rate a draft, that check a gain, that check a level and its parts,
/// that check it once it keeps the rules, and that have the last word on it.
pub(super) const DRAFT_WIDTH: usize = 6;
pub(super) const CHECK_WIDTH: usize = 24;
const PART_WIDTH: usize = 64;
const LEVEL_WIDTH: usize = 180;
const LAST_WIDTH: usize = 700;

/// The random steps within which each piece must be seen to move, for each piece.
const STEPS_A_PIECE: u64 = 1000;
/// The positions of the exact search that gives a level its lower bound, or else its par.
const PROOF_STATES: u64 = 200_000;
/// That search is only priced, since its own count depends on how it is tuned.
const PROOF_WORK: u64 = 2_000_000;

/// How many times as wide the last two beams are in this `metric`. Slides and drags give each position
/// more moves, and their cost is harder to foresee.
pub(super) fn breadth(metric: Metric) -> usize {
    if metric == Metric::Step { 1 } else { 3 }
}

/// What the last checks make of a level.
pub(super) enum Verdict {
    Stands(Candidate),
    /// It has this shorter solution, and may have lost pieces by then.
    Shorter(Candidate),
    BreaksARule,
}

/// `board` with the shortest solution of at most so many moves that a beam of this `width` finds,
/// or that the moves of a `hint` hold.
pub(super) fn solve(
    board: Board,
    most_moves: u32,
    hint: &[Move],
    width: usize,
    budget: &mut Budget,
) -> Option<Candidate> {
    let solution = budget.roam(&board, width, |it| it.solve(&board, most_moves, hint))?;
    (!solution.is_empty()).then_some(Candidate { board, solution, at_least: Some(1) })
}

/// Whether `level` is seen to play otherwise without a `part`.
pub(super) fn matters(part: &Part, level: &Candidate, budget: &mut Budget) -> Option<bool> {
    part.matters(&level.board, level.par(), &mut |layout, most| {
        let Ok(board) = Board::new(layout.clone()) else { return Some(None) };
        let solve =
            |width| budget.roam(&board, width, |it| it.solve(&board, most, &level.solution));
        // Any solution that is short enough shows that the part is not needed to keep it so.
        Some([2, 2 * DRAFT_WIDTH, PART_WIDTH].into_iter().find_map(solve).map(|_| most))
    })
}

/// Whether each of these `pieces` is seen to move in some position.
pub(super) fn all_can_move(board: &Board, pieces: &[usize], budget: &mut Budget) -> bool {
    let tries = STEPS_A_PIECE * board.pieces.len() as u64;
    budget.roam(board, 1, |it| Some(it.unmoved(board, pieces, tries).is_empty())) == Some(true)
}

/// `level` with a shorter solution, if a search as long as those for its parts finds one.
pub(super) fn shorter(level: &Candidate, budget: &mut Budget) -> Option<Candidate> {
    shorter_by(level, PART_WIDTH, budget)
}

fn shorter_by(level: &Candidate, width: usize, budget: &mut Budget) -> Option<Candidate> {
    let solution = budget.roam(&level.board, width, |search| {
        search.is_thorough = true;
        search.solve(&level.board, level.par(), &level.solution)
    })?;
    (solution.len() < level.solution.len()).then(|| Candidate { solution, ..level.clone() })
}

/// `level` with its lower bound or its par, if the longest searches find no shorter solution. The
/// last beam is spared if its board is the one that it `searched` before.
pub(super) fn confirm(
    mut level: Candidate,
    searched: &mut Option<Board>,
    budget: &mut Budget,
) -> Verdict {
    let breadth = breadth(level.board.metric);
    let shorter = shorter_by(&level, LEVEL_WIDTH * breadth, budget).or_else(|| {
        (searched.replace(level.board.clone()).as_ref() != Some(&level.board)).then_some(())?;
        solve(level.board.clone(), level.par() - 1, &[], LAST_WIDTH * breadth, budget)
    });
    if let Some(shorter) = shorter {
        return Verdict::Shorter(shorter);
    }
    let (mut options, stop) = (Options::default(), budget.stop());
    options.limits = Limits::states(PROOF_STATES);
    budget.spend(PROOF_WORK);
    match slidegen_solver::solve(&level.board, &options, &mut |_| !stop()) {
        Outcome::Solved(solution) if solution.len() < level.solution.len() => {
            return Verdict::Shorter(Candidate { solution, ..level });
        }
        Outcome::Solved(_) => level.at_least = None,
        Outcome::Limit { at_least, .. } => level.at_least = Some(at_least),
        _ => {}
    }
    Verdict::Stands(level)
}

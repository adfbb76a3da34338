//! Boards whose par the solver proves.
//!
//! Any board at least as far from solved as is wanted will do, since its shortest solution passes
//! through one of each lower par. Work is charged by the length of a solution and never by the
//! positions that the solver counts, and of several shortest solutions the solver promises the first
//! in a fixed order of moves. So what a seed gives depends on the boards alone, not on the search.

use slidegen_levels::board::Direction;
use slidegen_levels::tiles::Board;
use slidegen_solver::Options;
use slidegen_solver::tiles::{lower_bound, solve_watched};

use super::family::{Candidate, Family};
use super::walk;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Aim;

/// Up to about this par, a search without pattern databases ends sooner than they could be loaded.
pub(super) const MAX_PAR_WITHOUT_TABLES: u32 = 32;
/// The swaps that a climb tries before it settles for the bound that it has. A round figure.
const SWAPS_PER_CELL: usize = 100;

/// A board at the par wanted. As work goes by, a lower one will do; `patience` sets the pace.
pub(super) fn guided(
    family: &Family,
    aim: Aim,
    patience: u64,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    if aim.best <= MAX_PAR_WITHOUT_TABLES {
        return random_walk(family, aim.best, dice, budget);
    }
    if !family.is_provable() {
        return walk::outward(family, aim, patience, dice, budget);
    }
    // Par lies well above the bound, so the bound to climb to starts low and rises with each failure.
    let (mut bound, mut deepest) = (aim.best * 2 / 3, None::<Candidate>);
    while budget.remains() {
        let board = climb(family, bound, dice, budget);
        let found = prove(board, Options::default(), budget)?;
        deepest = deepest.filter(|it| it.length() >= found.length()).or(Some(found));
        let (enough, _) = aim.window(budget.spent(), patience);
        if let Some(found) = deepest.take_if(|it| it.length() >= enough) {
            return Some(found.last(aim.best));
        }
        bound += 1;
    }
    None
}

/// The first fair shuffle whose par is allowed.
pub(super) fn random(
    family: &Family,
    aim: Aim,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    while budget.remains() {
        let board = family.shuffled(dice);
        budget.spend_draft();
        if lower_bound(&board) <= aim.high {
            let found = prove(board, Options::default(), budget)?;
            if (aim.low..=aim.high).contains(&found.length()) {
                return Some(found);
            }
        }
    }
    None
}

/// Moves the blank at random, again and again, until the board is `par` moves from solved.
fn random_walk(
    family: &Family,
    par: u32,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut without_tables = Options::default();
    without_tables.limits.max_memory = 0;
    // The solver's own limit on positions would let its way of counting them decide a level.
    without_tables.limits.max_states = Some(u64::MAX);
    let mut found = family.scrambled(&[]);
    while found.length() < par {
        if !budget.remains() {
            return None;
        }
        let (mut blank, mut moves) = (found.board.blank(), Vec::<Direction>::new());
        for _ in found.length()..par + 2 {
            let onward = family.beside(blank).filter(|(way, _)| moves.last() != Some(way));
            let &(way, to) = dice.pick(&Vec::from_iter(onward))?;
            moves.push(way.opposite());
            blank = to;
        }
        found = prove(found.board.after(&moves).ok()?, without_tables, budget)?;
    }
    Some(found.last(par))
}

/// A shuffle, with tiles swapped until its lower bound is `wanted` or will rise no more.
fn climb(family: &Family, wanted: u32, dice: &mut Dice, budget: &mut Budget) -> Board {
    let mut board = family.shuffled(dice);
    let (mut bound, area) = (lower_bound(&board), family.size.area());
    for _ in 0..SWAPS_PER_CELL * area {
        if bound >= wanted {
            break;
        }
        budget.spend_draft();
        let mut tiles = board.tiles().to_vec();
        (0..2).for_each(|_| tiles.swap(dice.below(area), dice.below(area)));
        let next = family.made_solvable(tiles);
        let its_bound = lower_bound(&next);
        if its_bound >= bound {
            (board, bound) = (next, its_bound);
        }
    }
    board
}

/// `board` with a shortest solution; `None` if the search is abandoned.
fn prove(board: Board, options: Options, budget: &mut Budget) -> Option<Candidate> {
    let solution = solve_watched(&board, &options, &mut |_| !budget.is_abandoned()).solved()?;
    // On 4×4, a search takes about twice as long for every four moves.
    let beyond_usual = solution.len().saturating_sub(3 * board.tiles().len());
    let scale = (board.tiles().len().min(16) as u64).pow(4);
    budget.spend(scale << (beyond_usual / 4).min(6));
    Some(Candidate { board, solution })
}

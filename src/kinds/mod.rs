//! What the library needs of a kind of puzzle, and the one place that lists the kinds.
//!
//! Each kind's board has the same [`Operations`], and every job is written once in terms of them.

mod blocks;
mod board;
mod doors;
mod ice;
mod prompt;
mod sliding;
mod sudoku;
mod tiles;

use std::ops::RangeInclusive;

use crate::board::Move;
use crate::error::Result;
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};
use crate::{
    Action, Answer, Bands, Fault, Grade, IllegalMove, Level, Options, Outcome, Progress, Puzzle,
    Solution,
};

pub(crate) fn of(puzzle: &Puzzle) -> &dyn Operations {
    match puzzle {
        Puzzle::Board(board) => board,
        Puzzle::Tiles(board) => board,
        Puzzle::Sudoku(givens) => givens,
    }
}

/// Is told how a search is going, and says whether to go on.
pub(crate) type Watcher<'a> = &'a mut (dyn FnMut(Progress) -> bool + Send);

/// The methods with a body suit a kind that is solved in moves, by a search for the fewest.
pub(crate) trait Operations: Sync {
    // Solving.

    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution>;

    /// As [`Self::solve`] for a waiting player, who would rather have a longer solution than none.
    fn solve_promptly(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        prompt::solve(&mut |options| self.solve(options, watch), options)
    }

    /// An outcome that is enough to verify `level` with, if that takes no search.
    fn without_search(&self, _level: &Level) -> Option<Outcome<Solution>> {
        None
    }

    /// Whether a search for its par might never end.
    fn is_out_of_reach(&self) -> bool {
        false
    }

    /// Whether searches on several threads share their memory, so that each may count on all of it.
    fn shares_memory(&self, _options: &Options) -> bool {
        false
    }

    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32 {
        0
    }

    // Judging.

    /// What is wrong with the claims of `level`, whose puzzle this is.
    fn verify(&self, level: &Level, outcome: &Outcome<Solution>) -> Vec<Fault>;

    /// The grades that the `outcome` leaves open, if it can have one.
    fn grades(&self, outcome: &Outcome<Solution>, bands: Bands) -> Option<RangeInclusive<Grade>> {
        let (least, most) = pars(outcome, self.lower_bound())?;
        Some(bands.grade(least)..=bands.grade(most))
    }

    /// Its measures, if the `outcome` allows any.
    fn measure(&self, outcome: &Outcome<Solution>, within: &Measuring) -> Option<Measures>;

    /// Its columns in a table of measures.
    fn columns(&self) -> &'static [Column];

    // Describing.

    /// Why it has no solution, or no single one, where that is shorter to say than a search.
    fn reason(&self, _outcome: &Outcome<Solution>) -> Option<String> {
        None
    }

    /// Another way on from a search limit than to raise it.
    fn shortcut(&self) -> &'static str {
        "solve it with `algorithm quick` for a solution that may be longer"
    }

    /// The paragraphs that show the solution in `answer`.
    fn describe(&self, answer: &Answer) -> Vec<String>;

    /// The same, as keys of JSON.
    fn keys(&self, answer: &Answer) -> Keys;

    /// The order in which an animation should fill its cells, if it has any to fill.
    fn filling_order(&self) -> Vec<crate::sudoku::Cell> {
        Vec::new()
    }

    /// What a hint shows of the reasoning from here, if any.
    fn next_steps(&self) -> Vec<Keys> {
        Vec::new()
    }

    // Playing. `start` is the puzzle before any move.

    fn is_solved(&self) -> bool;

    /// Whether a move can leave it with no solution.
    fn has_dead_ends(&self) -> bool {
        false
    }

    fn legal_moves(&self, start: &Puzzle) -> Vec<Action>;

    fn read_moves(&self, start: &Puzzle, text: &str) -> Result<Vec<Action>>;

    /// The puzzle after `action`, or why that is illegal.
    fn play(&self, start: &Puzzle, action: &Action) -> Result<Puzzle, String>;

    /// Whether a move is one and indivisible, as a slide on ice is.
    fn has_whole_moves(&self) -> bool {
        false
    }

    /// The shortest moves that make up `action`, for the metric to join again as it sees fit.
    fn parts(&self, action: &Action) -> Vec<Action> {
        let (Action::Slide(Move { piece, path }), false) = (action, self.has_whole_moves()) else {
            return vec![action.clone()];
        };
        path.iter()
            .map(|&way| Action::Slide(Move { piece: piece.clone(), path: vec![way] }))
            .collect()
    }

    /// The player's moves since `start` that are sure to be wrong, where those can be named.
    fn mistakes(&self, _start: &Puzzle) -> Option<String> {
        None
    }

    /// One of its solutions, as a player would make it.
    fn moves(&self, solution: &Solution) -> Vec<Action>;
}

/// Where `actions` lead from `position`, in a game that began at `start`. `take` is given the
/// position before each.
pub(crate) fn play_all(
    start: &Puzzle,
    position: &Puzzle,
    actions: &[Action],
    mut take: impl FnMut(&Puzzle),
) -> Result<Puzzle, IllegalMove> {
    (1..).zip(actions).try_fold(position.clone(), |position, (number, action)| {
        take(&position);
        of(&position).play(start, action).map_err(|reason| IllegalMove::new(number, reason))
    })
}

/// The lowest and the highest par that an `outcome` leaves open, if there is a solution.
fn pars(outcome: &Outcome<Solution>, lower_bound: u32) -> Option<(u32, u32)> {
    match outcome {
        Outcome::Solved(solution) => Some((solution.length(), solution.length())),
        Outcome::Found(solution) => Some((lower_bound, solution.length())),
        Outcome::Limit { at_least, .. } => Some((lower_bound.max(*at_least), u32::MAX)),
        Outcome::Unsolvable => None,
    }
}

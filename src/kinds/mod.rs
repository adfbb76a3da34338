//! What the library needs of a kind of puzzle, and the one place that lists the kinds.
//!
//! Each kind's board has the same [`Operations`], and every job is written once in terms of them.

mod blocks;
mod board;
mod diagram;
mod doors;
mod ice;
mod prompt;
mod sliding;
mod sudoku;
mod tiles;

use crate::error::Result;
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};
use crate::{Action, Level, Options, Outcome, Progress, Puzzle, Solution};

pub(crate) fn of(puzzle: &Puzzle) -> &dyn Operations {
    match puzzle {
        Puzzle::Board(board) => board,
        Puzzle::Tiles(board) => board,
        Puzzle::Sudoku(givens) => givens,
    }
}

/// How a game finds the rules of its positions: by [`of`], or by [`of_board`].
pub(crate) type Rules = fn(&Puzzle) -> &dyn Play;

/// As [`of`], for blocks, doors and ice. It links no other kind, and no measures or descriptions,
/// which keeps the light WebAssembly module small.
pub(crate) fn of_board(puzzle: &Puzzle) -> &dyn Play {
    puzzle.board().expect("a game keeps its kind")
}

/// Is told how a search is going, and says whether to go on.
pub(crate) type Watcher<'a> = &'a mut (dyn FnMut(Progress) -> bool + Send);

/// The methods with a body suit a kind that is solved in moves, by a search for the fewest.
pub(crate) trait Operations: Play {
    // Solving.

    /// The `options` of a search for its par that ends within seconds, unless they say how far to go.
    fn within_reach(&self, options: &Options) -> Options {
        *options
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

    // Measuring.

    /// Its measures, if the `outcome` allows any.
    fn measure(&self, outcome: &Outcome<Solution>, within: &Measuring) -> Option<Measures>;

    /// Its columns in a table of measures.
    fn columns(&self) -> &'static [Column];

    // Describing.

    /// Why it has no solution, or no single one, where that is shorter to say than a search.
    fn reason(&self, outcome: &Outcome<Solution>) -> Option<String>;

    /// Another way on from a search limit than to raise it.
    fn shortcut(&self) -> &'static str {
        "use `proof solvable` or `algorithm quick` for a solution that may be longer"
    }

    /// The paragraphs that show the solution of an `outcome`, and perhaps `explain` it.
    fn describe(&self, outcome: &Outcome<Solution>, explain: bool) -> Vec<String>;

    /// The same, as keys of JSON.
    fn keys(&self, outcome: &Outcome<Solution>, explain: bool) -> Keys;

    /// The order in which an animation should fill its cells, if it has any to fill.
    fn filling_order(&self) -> Vec<crate::sudoku::Cell> {
        Vec::new()
    }
}

/// What a game in progress needs. `start` is the puzzle before any move.
pub(crate) trait Play: Sync {
    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution>;

    /// As [`Self::solve`] for a waiting player, who would rather have a longer solution than none.
    fn solve_promptly(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        prompt::solve(&mut |options| self.solve(options, watch), options)
    }

    /// What a hint shows of the reasoning from here, if any.
    fn next_steps(&self) -> Vec<Keys> {
        Vec::new()
    }

    fn is_solved(&self) -> bool;

    /// Whether a move can leave it with no solution.
    fn has_dead_ends(&self) -> bool {
        false
    }

    fn legal_moves(&self, start: &Puzzle) -> Vec<Action>;

    fn read_moves(&self, start: &Puzzle, text: &str) -> Result<Vec<Action>>;

    /// The player's moves since `start` that are sure to be wrong, where those can be named.
    fn mistakes(&self, _start: &Puzzle) -> Option<String> {
        None
    }

    /// One of its solutions, as a player would make it.
    fn moves(&self, solution: &Solution) -> Vec<Action>;
}

/// Where `action` leads from `position` in a game that began at `start`, or why it is illegal.
pub(crate) fn play(start: &Puzzle, position: &Puzzle, action: &Action) -> Result<Puzzle, String> {
    match (action, start.sudoku().zip(position.sudoku())) {
        (Action::Slide(slide), _) => {
            position.after(std::slice::from_ref(slide)).map_err(|it| it.reason)
        }
        (&Action::Enter(cell, digit), Some((givens, board))) => {
            sudoku::enter(givens, board, cell, digit).map(Puzzle::Sudoku)
        }
        (Action::Enter(..), None) => Err("only a Sudoku takes digits".into()),
    }
}

/// The solution of an `outcome`, proven or not.
pub(crate) fn solution(outcome: &Outcome<Solution>) -> Option<&Solution> {
    match outcome {
        Outcome::Solved(solution) | Outcome::Found(solution) => Some(solution),
        Outcome::Unsolvable | Outcome::Limit { .. } => None,
    }
}

//! Pieces that slide until they hit something.

mod measures;
mod stages;

use slidegen_levels::notation::{grid, moves};

use super::{Operations, Watcher, sliding};
use crate::error::Result;
use crate::grade::{Column, Measures, Measuring};
use crate::ice::Board;
use crate::keys::Keys;
use crate::text::indented;
use crate::{Action, Answer, Error, Fault, Level, Options, Outcome, Puzzle, Solution, verify};

impl Operations for Board {
    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        slidegen_solver::ice::solve_watched(self, options, watch).map(Solution::Ice)
    }

    fn verify(&self, level: &Level, outcome: &Outcome<Solution>) -> Vec<Fault> {
        verify::moves::check(level, outcome, Fault::Unsolvable)
    }

    fn measure(&self, outcome: &Outcome<Solution>, within: &Measuring) -> Option<Measures> {
        let Outcome::Solved(shortest) = outcome else { return None };
        Some(measures::of(self, shortest.ice()?, within))
    }

    fn columns(&self) -> &'static [Column] {
        measures::COLUMNS
    }

    /// The moves mean little without the board, whose picture shows no goal, wall or hole.
    fn describe(&self, answer: &Answer) -> Vec<String> {
        let Some(moves) = answer.solution().and_then(Solution::ice) else { return Vec::new() };
        let board = grid::picture(&self.as_blocks()) + &grid::rules(&Puzzle::Ice(self.clone()));
        vec![indented(&board), sliding::told(&stages::of(self, moves), answer)]
    }

    fn keys(&self, answer: &Answer) -> Keys {
        let Some(moves) = answer.solution().and_then(Solution::ice) else { return Keys::default() };
        sliding::keys(moves, || stages::of(self, moves), answer)
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn has_dead_ends(&self) -> bool {
        true
    }

    fn legal_moves(&self, _: &Puzzle) -> Vec<Action> {
        self.legal_moves().into_iter().map(Action::Slide).collect()
    }

    fn read_moves(&self, _: &Puzzle, text: &str) -> Result<Vec<Action>> {
        let moves = moves::read_on_ice(text, self).map_err(|it| Error(it.to_string()))?;
        Ok(moves.into_iter().map(Action::Slide).collect())
    }

    fn play(&self, _: &Puzzle, action: &Action) -> Result<Puzzle, String> {
        sliding::play(Puzzle::Ice(self.clone()), action)
    }

    fn parts(&self, action: &Action) -> Vec<Action> {
        vec![action.clone()]
    }

    fn moves(&self, solution: &Solution) -> Vec<Action> {
        solution.ice().into_iter().flatten().cloned().map(Action::Slide).collect()
    }
}

//! Sliding blocks.

mod measures;

mod stages;

use slidegen_levels::notation::grid;
use slidegen_levels::notation::json::wire;

use super::sliding::{self, words};
use super::{Operations, Watcher};
use crate::blocks::{Board, read_moves};
use crate::error::Result;
use crate::grade::{Column, Measures, Measuring};
use crate::keys::Keys;
use crate::text::{indented, numbered};
use crate::{Action, Answer, Error, Fault, Level, Options, Outcome, Puzzle, Solution, verify};

impl Operations for Board {
    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        slidegen_solver::blocks::solve_watched(self, options, watch).map(Solution::Blocks)
    }

    fn verify(&self, level: &Level, outcome: &Outcome<Solution>) -> Vec<Fault> {
        verify::moves::check(level, outcome, Fault::Unsolvable)
    }

    fn measure(&self, outcome: &Outcome<Solution>, within: &Measuring) -> Option<Measures> {
        let Outcome::Solved(shortest) = outcome else { return None };
        Some(measures::of(self, shortest.blocks()?, within))
    }

    fn columns(&self) -> &'static [Column] {
        measures::COLUMNS
    }

    /// The moves name pieces, so they mean little without the board.
    fn describe(&self, answer: &Answer) -> Vec<String> {
        let Some(moves) = answer.solution().and_then(Solution::blocks) else { return Vec::new() };
        let told = match answer.explains() {
            true => numbered(stages::of(self, moves).iter().map(ToString::to_string)),
            false => numbered(moves.iter().map(words)),
        };
        vec![indented(&grid::picture(self)), told]
    }

    fn keys(&self, answer: &Answer) -> Keys {
        let Some(moves) = answer.solution().and_then(Solution::blocks) else {
            return Keys::default();
        };
        let stages = || Vec::from_iter(stages::of(self, moves).iter().map(stages::Stage::keys));
        Keys::default()
            .with("solution", Vec::from_iter(moves.iter().map(wire::Move::from)))
            .with("stages", answer.explains().then(stages))
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_moves(&self, _: &Puzzle) -> Vec<Action> {
        let corner = |puzzle: &Puzzle, id: &str| {
            puzzle.blocks()?.pieces.iter().find(|piece| piece.id == id).map(|piece| piece.corner)
        };
        let puzzle = Puzzle::Blocks(self.clone());
        self.pieces.iter().flat_map(|piece| sliding::legal(&puzzle, &piece.id, corner)).collect()
    }

    fn read_moves(&self, _: &Puzzle, text: &str) -> Result<Vec<Action>> {
        let moves = read_moves(text, self).map_err(|cause| Error(cause.to_string()))?;
        Ok(moves.into_iter().map(Action::Slide).collect())
    }

    fn play(&self, _: &Puzzle, action: &Action) -> Result<Puzzle, String> {
        sliding::play(Puzzle::Blocks(self.clone()), action)
    }

    fn moves(&self, solution: &Solution) -> Vec<Action> {
        solution.blocks().into_iter().flatten().cloned().map(Action::Slide).collect()
    }
}

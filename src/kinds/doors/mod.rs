//! Coloured pieces that leave through doors.

mod measures;
mod stages;

use std::ops::RangeInclusive;

use slidegen_levels::notation::{grid, moves};
use slidegen_levels::words::count;

use super::{Operations, Watcher, sliding};
use crate::doors::Board;
use crate::error::Result;
use crate::grade::{Column, Measures, Measuring};
use crate::keys::Keys;
use crate::text::indented;
use crate::{
    Action, Answer, Bands, Error, Fault, Grade, Level, Options, Outcome, Puzzle, Solution, verify,
};

impl Operations for Board {
    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        slidegen_solver::doors::solve_watched(self, options, watch).map(Solution::Doors)
    }

    fn lower_bound(&self) -> u32 {
        self.coloured().count() as u32
    }

    fn verify(&self, level: &Level, outcome: &Outcome<Solution>) -> Vec<Fault> {
        verify::moves::check(level, outcome, Fault::Unsolvable)
    }

    fn grades(&self, outcome: &Outcome<Solution>, bands: Bands) -> Option<RangeInclusive<Grade>> {
        let (least, most) = super::pars(outcome, self.lower_bound())?;
        Some(bands.grade(self.detours(least))..=bands.grade(self.detours(most)))
    }

    fn measure(&self, outcome: &Outcome<Solution>, within: &Measuring) -> Option<Measures> {
        let Outcome::Solved(shortest) = outcome else { return None };
        Some(measures::of(self, shortest.doors()?, within))
    }

    fn columns(&self) -> &'static [Column] {
        measures::COLUMNS
    }

    /// The moves name pieces, so they mean little without the board.
    fn describe(&self, answer: &Answer) -> Vec<String> {
        let Some(moves) = answer.solution().and_then(Solution::doors) else { return Vec::new() };
        let told = sliding::told(&stages::of(self, moves), answer);
        let detours = count(self.detours(moves.len() as u32) as usize, "detour");
        let parts = format!("{} and {detours}", count(self.coloured().count(), "exit"));
        vec![indented(&grid::picture(&self.as_blocks())), told, indented(&parts)]
    }

    fn keys(&self, answer: &Answer) -> Keys {
        let Some(moves) = answer.solution().and_then(Solution::doors) else {
            return Keys::default();
        };
        let keys = Keys::default().with("detours", self.detours(moves.len() as u32));
        keys.and(sliding::keys(moves, || stages::of(self, moves), answer))
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_moves(&self, _: &Puzzle) -> Vec<Action> {
        let corner = |puzzle: &Puzzle, id: &str| {
            puzzle.doors()?.pieces.iter().find(|piece| piece.id == id).map(|piece| piece.corner)
        };
        let puzzle = Puzzle::Doors(self.clone());
        self.pieces.iter().flat_map(|piece| sliding::legal(&puzzle, &piece.id, corner)).collect()
    }

    fn read_moves(&self, _: &Puzzle, text: &str) -> Result<Vec<Action>> {
        let moves = moves::read_on(text, &self.as_blocks()).map_err(|it| Error(it.to_string()))?;
        Ok(moves.into_iter().map(Action::Slide).collect())
    }

    fn play(&self, _: &Puzzle, action: &Action) -> Result<Puzzle, String> {
        sliding::play(Puzzle::Doors(self.clone()), action)
    }

    fn moves(&self, solution: &Solution) -> Vec<Action> {
        solution.doors().into_iter().flatten().cloned().map(Action::Slide).collect()
    }
}

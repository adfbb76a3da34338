//! Block, door and ice puzzles. Each kind has its own measures, and its own way to tell a solution.

use std::ops::RangeInclusive;

use slidegen_levels::notation::moves;

use super::{Operations, Watcher, blocks, doors, ice, sliding};
use crate::board::{Board, Layout, Move};
use crate::error::Result;
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};
use crate::{
    Action, Answer, Bands, Error, Fault, Grade, Kind, Level, Options, Outcome, Puzzle, Solution,
    verify,
};

/// What differs between the kinds of board.
pub(super) struct Report {
    pub columns: &'static [Column],
    pub measures: fn(&Board, &[Move], &Measuring) -> Measures,
    /// The paragraphs that show a solution. The moves name pieces, so the board comes first.
    pub describe: fn(&Board, &[Move], &Answer) -> Vec<String>,
    pub keys: fn(&Board, &[Move], &Answer) -> Keys,
}

fn report(board: &Board) -> Report {
    match board.kind {
        Kind::Doors => doors::REPORT,
        Kind::Ice => ice::REPORT,
        _ => blocks::REPORT,
    }
}

impl Operations for Board {
    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        match slidegen_solver::solve(self, options, watch) {
            // An open board has too many positions to try them all.
            Outcome::Limit { .. } if self.why_unsolvable().is_some() => Outcome::Unsolvable,
            outcome => outcome.map(Solution::Moves),
        }
    }

    fn lower_bound(&self) -> u32 {
        if self.kind == Kind::Doors { self.coloured().count() as u32 } else { 0 }
    }

    fn verify(&self, level: &Level, outcome: &Outcome<Solution>) -> Vec<Fault> {
        verify::moves::check(level, outcome, Fault::Unsolvable)
    }

    fn grades(&self, outcome: &Outcome<Solution>, bands: Bands) -> Option<RangeInclusive<Grade>> {
        let (least, most) = super::pars(outcome, self.lower_bound())?;
        let grade =
            |par| bands.grade(if self.kind == Kind::Doors { self.detours(par) } else { par });
        Some(grade(least)..=grade(most))
    }

    fn measure(&self, outcome: &Outcome<Solution>, within: &Measuring) -> Option<Measures> {
        let Outcome::Solved(shortest) = outcome else { return None };
        Some((report(self).measures)(self, shortest.moves()?, within))
    }

    fn columns(&self) -> &'static [Column] {
        report(self).columns
    }

    fn describe(&self, answer: &Answer) -> Vec<String> {
        let moves = answer.solution().and_then(Solution::moves);
        moves.map(|moves| (report(self).describe)(self, moves, answer)).unwrap_or_default()
    }

    fn keys(&self, answer: &Answer) -> Keys {
        let moves = answer.solution().and_then(Solution::moves);
        moves.map(|moves| (report(self).keys)(self, moves, answer)).unwrap_or_default()
    }

    fn is_solved(&self) -> bool {
        Layout::is_solved(self)
    }

    fn has_dead_ends(&self) -> bool {
        self.kind == Kind::Ice || self.can_exits_harm()
    }

    fn legal_moves(&self, _: &Puzzle) -> Vec<Action> {
        self.legal_moves().into_iter().map(Action::Slide).collect()
    }

    fn read_moves(&self, _: &Puzzle, text: &str) -> Result<Vec<Action>> {
        let moves = moves::read(text, self).map_err(Error::new)?;
        Ok(moves.into_iter().map(Action::Slide).collect())
    }

    fn play(&self, _: &Puzzle, action: &Action) -> Result<Puzzle, String> {
        sliding::play(Puzzle::Board(self.clone()), action)
    }

    fn has_whole_moves(&self) -> bool {
        self.kind == Kind::Ice
    }

    fn moves(&self, solution: &Solution) -> Vec<Action> {
        solution.moves().into_iter().flatten().cloned().map(Action::Slide).collect()
    }
}

//! Block, door and ice puzzles. Each kind has its own measures, and its own way to tell a solution.

use slidegen_generator::{measure, measure_solution};
use slidegen_levels::notation::json::wire;
use slidegen_levels::notation::{grid, moves};
use slidegen_levels::words::count;

use super::sliding::{Reporting, Stage, words};
use super::{Operations, Play, Watcher, blocks, diagram, doors, ice, solution};
use crate::board::{Board, Layout};
use crate::error::Result;
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};
use crate::text::{indented, listed, numbered};
use crate::{Action, Algorithm, Error, Kind, Options, Outcome, Puzzle, Solution};

fn reporting(board: &Board) -> Reporting {
    match board.kind {
        Kind::Doors => doors::REPORTING,
        Kind::Ice => ice::REPORTING,
        _ => blocks::REPORTING,
    }
}

impl Operations for Board {
    fn within_reach(&self, options: &Options) -> Options {
        let mut options = *options;
        if options.limits.max_states.is_none() {
            options.limits.max_states = Some(reporting(self).proof_positions);
            // A position costs A* a hundred times as much, and it has its turn in the quick search.
            if self.kind == Kind::Blocks && options.algorithm == Algorithm::Auto {
                options.algorithm = Algorithm::Bfs;
            }
        }
        options
    }

    fn lower_bound(&self) -> u32 {
        if self.kind == Kind::Doors { self.door_moves() } else { 0 }
    }

    fn measure(&self, outcome: &Outcome<Solution>, within: &Measuring) -> Option<Measures> {
        let moves = solution(outcome)?.moves()?;
        let &Measuring { limits, most_positions, stop } = within;
        let found = match outcome {
            Outcome::Solved(_) => measure(self, moves, &limits, most_positions, stop),
            _ => measure_solution(self, moves),
        };
        let keys = found.values.into_iter().fold(Keys::default(), |keys, it| keys.with(it.0, it.1));
        Some(Measures { keys, remarks: found.remarks, undecided: found.undecided, grade: None })
    }

    fn columns(&self) -> &'static [Column] {
        reporting(self).columns
    }

    fn reason(&self, outcome: &Outcome<Solution>) -> Option<String> {
        (*outcome == Outcome::Unsolvable).then(|| self.why_unsolvable())?
    }

    /// The moves name pieces, so the board comes first.
    fn describe(&self, outcome: &Outcome<Solution>, explain: bool) -> Vec<String> {
        let Some(moves) = solution(outcome).and_then(Solution::moves) else { return Vec::new() };
        // The plain picture shows no goal, door, wall or hole.
        let shown = match self.kind {
            Kind::Blocks if !explain => grid::picture(self),
            _ => diagram::of(self),
        };
        let stages = || (reporting(self).stages)(self, moves).into_iter();
        let told = match self.kind {
            _ if explain => numbered(stages().map(|stage| stage.explained())),
            Kind::Blocks => numbered(moves.iter().map(words)),
            // Their stages say which moves take a piece off the board.
            _ => numbered(stages().flat_map(|stage| stage.lines)),
        };
        let tally = (self.kind == Kind::Doors).then(|| {
            let layers = self.pieces.iter().map(|piece| piece.layers.len()).sum();
            let counts = [
                Some(count(self.coloured().count(), "exit")),
                (layers > 0).then(|| count(layers, "layer")),
                Some(count(self.detours(moves.len() as u32) as usize, "detour")),
            ];
            indented(&listed(counts.iter().flatten(), counts.len(), "others"))
        });
        [indented(&shown), told].into_iter().chain(tally).collect()
    }

    fn keys(&self, outcome: &Outcome<Solution>, explain: bool) -> Keys {
        let Some(moves) = solution(outcome).and_then(Solution::moves) else {
            return Keys::default();
        };
        let stages =
            || Vec::from_iter((reporting(self).stages)(self, moves).iter().map(Stage::keys));
        Keys::default()
            .with("detours", (self.kind == Kind::Doors).then(|| self.detours(moves.len() as u32)))
            .with("solution", Vec::from_iter(moves.iter().map(wire::Move::from)))
            .with("stages", explain.then(stages))
    }
}

impl Play for Board {
    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        match slidegen_solver::solve(self, options, watch) {
            // An open board has too many positions to try them all.
            Outcome::Limit { .. } if self.why_unsolvable().is_some() => Outcome::Unsolvable,
            outcome => outcome.map(Solution::Moves),
        }
    }

    fn is_solved(&self) -> bool {
        Layout::is_solved(self)
    }

    fn has_dead_ends(&self) -> bool {
        Layout::has_dead_ends(self)
    }

    fn legal_moves(&self, _: &Puzzle) -> Vec<Action> {
        self.legal_moves().into_iter().map(Action::Slide).collect()
    }

    fn read_moves(&self, _: &Puzzle, text: &str) -> Result<Vec<Action>> {
        let moves = moves::read(text, self).map_err(Error::new)?;
        Ok(moves.into_iter().map(Action::Slide).collect())
    }

    fn moves(&self, solution: &Solution) -> Vec<Action> {
        solution.moves().into_iter().flatten().cloned().map(Action::Slide).collect()
    }
}

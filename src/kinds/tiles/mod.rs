//! Numbered tiles.

mod describe;
mod measures;
mod moves;

use slidegen_solver::tiles::{MAX_UNLIMITED_AREA, lower_bound, plan};

use super::{Operations, Play, Watcher};
use crate::error::Result;
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};
use crate::tiles::{Board, Direction};
use crate::{Action, Algorithm, Level, Options, Outcome, Puzzle, Solution};

/// About a second's search of a board that is out of reach: its positions times its width plus
/// height, since a move takes longer to weigh along longer lines.
const PROMPT_WORK: u64 = 200_000_000;

impl Operations for Board {
    fn within_reach(&self, options: &Options) -> Options {
        let mut options = *options;
        if self.is_out_of_reach() && options.limits.max_states.is_none() {
            let sides = u64::from(self.width()) + u64::from(self.height());
            // Its tables would take longer to build than the search is given.
            (options.limits.max_memory, options.limits.max_states) = (0, Some(PROMPT_WORK / sides));
        }
        options
    }

    fn without_search(&self, level: &Level) -> Option<Outcome<Solution>> {
        let own = level.solution.as_ref().filter(|own| level.puzzle.replay(own).is_ok());
        // With neither a par nor a length, a solution and stars answer to the proven par.
        let implies_par = level.length.is_none() && (own.is_some() || level.stars.is_some());
        match own {
            Some(own) if own.length() == lower_bound(self) => Some(Outcome::Solved(own.clone())),
            _ if level.par.is_some() || implies_par => None,
            Some(own) => Some(Outcome::Found(own.clone())),
            None => Some(by_rows(self)),
        }
    }

    fn is_out_of_reach(&self) -> bool {
        self.tiles().len() > MAX_UNLIMITED_AREA
    }

    /// Threads share the tables, and need next to nothing beside them.
    fn shares_memory(&self, options: &Options) -> bool {
        options.algorithm == Algorithm::Auto
    }

    fn lower_bound(&self) -> u32 {
        lower_bound(self)
    }

    fn measure(&self, outcome: &Outcome<Solution>, _: &Measuring) -> Option<Measures> {
        (*outcome != Outcome::Unsolvable).then(|| measures::of(self))
    }

    fn columns(&self) -> &'static [Column] {
        measures::COLUMNS
    }

    fn reason(&self, outcome: &Outcome<Solution>) -> Option<String> {
        (*outcome == Outcome::Unsolvable).then(|| self.parity().to_string())
    }

    fn shortcut(&self) -> &'static str {
        "use `proof solvable`, `algorithm quick` or `algorithm rows` for a solution that may be longer"
    }

    fn describe(&self, outcome: &Outcome<Solution>, explain: bool) -> Vec<String> {
        describe::paragraphs(self, outcome, explain).unwrap_or_default()
    }

    fn keys(&self, outcome: &Outcome<Solution>, explain: bool) -> Keys {
        describe::keys(self, outcome, explain).unwrap_or_default()
    }
}

impl Play for Board {
    fn solve(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        slidegen_solver::tiles::solve_watched(self, options, watch).map(Solution::Tiles)
    }

    fn solve_promptly(&self, options: &Options, watch: Watcher) -> Outcome<Solution> {
        let (mut quick, mut exact) = (*options, self.within_reach(options));
        (quick.algorithm, quick.is_brief) = (Algorithm::Quick, true);
        if options.algorithm == Algorithm::Quick {
            return self.solve(&quick, watch);
        }
        if self.is_out_of_reach() {
            // Its tables would take longer to build than a player waits.
            exact.limits.max_memory = 0;
        }
        match self.solve(&exact, watch) {
            Outcome::Limit { .. } => self.solve(&quick, watch),
            outcome => outcome,
        }
    }

    fn is_solved(&self) -> bool {
        self.tiles() == self.target()
    }

    fn legal_moves(&self, _: &Puzzle) -> Vec<Action> {
        Direction::ALL.iter().flat_map(|&way| moves::named(self, &[way])).flatten().collect()
    }

    fn read_moves(&self, _: &Puzzle, text: &str) -> Result<Vec<Action>> {
        moves::read(self.clone(), text)
    }

    fn moves(&self, solution: &Solution) -> Vec<Action> {
        moves::named(self, solution.tiles().unwrap_or_default()).unwrap_or_default()
    }
}

fn by_rows(board: &Board) -> Outcome<Solution> {
    plan(board).map_or(Outcome::Unsolvable, |it| Outcome::Found(Solution::Tiles(it.moves)))
}

//! Sliding blocks, as the rest of the generator sees them.

use slidegen_levels::Kind;
use slidegen_levels::board::Move;
use slidegen_levels::{Level, Puzzle, Solution};
use slidegen_solver::Limits;

use super::candidate::Candidate;
use super::ledger::Ledger;
use super::maker::BlockMaker;
use super::similarity::Looks;
use super::{memo, variants};
use crate::maker::Maker;
use crate::operations::{BatchCache, Operations};
use crate::repeats::{KindLedger, Verdict};
use crate::{RecipeError, Repeats, Settings};

pub(crate) struct Blocks;

impl Operations for Blocks {
    fn keys(&self) -> &'static [&'static str] {
        &[
            "metric",
            "par",
            "curve",
            "pars",
            "rhythm",
            "strategy",
            "ruby",
            "ruby_axis",
            "goal",
            "open_goal",
            "exit",
            "goals",
            "gates",
            "template",
            "symmetry",
            "require",
            "empty",
            "blockers",
            "opals",
            "shapes",
            "allow_frozen",
            "allow_spare",
            "allow_spare_opals",
            "allow_spare_gates",
            "allow_spare_goals",
            "allow_spare_blockers",
            "allow_similar",
            "allow_walled",
            "bands",
            "stars",
        ]
    }

    fn instead_of(&self, key: &str) -> Option<&'static str> {
        match key {
            "target" => Some("use the preset tiles, or place the ruby's goal with `goal`"),
            "grades" => Some("list the levels' `pars`"),
            _ => None,
        }
    }

    /// One board says too little about which shapes its maker allowed, so these are the defaults.
    fn settings_like(&self, _: &Level) -> Settings {
        Settings::default()
    }

    fn settings_for_variants(&self, level: &Level) -> Result<Settings, RecipeError> {
        let variants = |board| variants::close_to(board, moves(level.solution.as_ref()));
        level.puzzle.board().map_or_else(|| Ok(Settings::default()), variants)
    }

    fn settings_to_replace(&self, level: &Level, pack: &[Level]) -> Result<Settings, RecipeError> {
        let boards = pack.iter().filter_map(|level| level.puzzle.board_of(Kind::Blocks));
        level
            .puzzle
            .board()
            .map_or_else(|| Ok(Settings::default()), |it| variants::among(it, boards))
    }

    fn maker(
        &self,
        settings: &Settings,
        count: usize,
        effort: u64,
        _: &mut BatchCache,
    ) -> Result<Box<dyn Maker>, RecipeError> {
        Ok(Box::new(BlockMaker::new(settings, count, effort)?))
    }

    fn usual_repeats(&self) -> Repeats {
        Repeats::default()
    }

    fn ledger(&self, rules: &[Repeats]) -> Box<dyn KindLedger> {
        Box::new(Ledger::new(rules.iter().copied()))
    }

    fn memo(&self, level: &Level) -> Option<String> {
        Some(memo::write(level.puzzle.board()?, moves(level.solution.as_ref())))
    }

    fn read_memo(&self, line: &str) -> Option<(Puzzle, Option<Solution>)> {
        let Candidate { board, solution } = memo::read(line)?;
        Some((Puzzle::Board(board), Some(Solution::Moves(solution))))
    }
}

impl KindLedger for Ledger {
    fn add(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        if let Some(board) = puzzle.board() {
            Ledger::add(self, board, moves(solution));
        }
    }

    fn check(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Solution>,
        rule: Repeats,
        limits: &Limits,
    ) -> Verdict {
        let check = |board| Ledger::check(self, board, moves(solution), rule, limits);
        puzzle.board().map_or(Verdict::Fresh, check)
    }

    fn has_one_like(&self, puzzle: &Puzzle) -> bool {
        puzzle
            .board()
            .map(|it| Looks::of(&it.pieces))
            .is_some_and(|new| self.looks.iter().any(|it| new.is_like(it)))
    }
}

fn moves(solution: Option<&Solution>) -> &[Move] {
    solution.and_then(Solution::moves).unwrap_or_default()
}

//! Finding repeats among levels of every kind, for generating, grading and verifying alike.

use std::collections::HashMap;
use std::fmt;

use slidegen_levels::{Level, Puzzle, Solution, View};
use slidegen_solver::Limits;

use crate::blocks::{self, Verdict};
use crate::kinds::read_memo;
use crate::{Repeats, SamenessKey, sameness_key};

/// Levels that later ones may repeat. A [`Verdict`] names one by the order of adding, from 0.
pub struct Ledger {
    len: usize,
    rules: Vec<Repeats>,
    blocks: blocks::Ledger,
    /// The index here of each level in `blocks`.
    block_indices: Vec<usize>,
    /// The index of the first level of another kind with each key, under each of the rules.
    keys: HashMap<SamenessKey, usize>,
}

impl Ledger {
    /// The most positions that the generator spends on whether one block level can reach another.
    pub const MAX_REACH_STATES: u64 = 300_000;

    /// An empty ledger that can be asked about any of `rules`.
    pub fn new(rules: impl IntoIterator<Item = Repeats>) -> Self {
        let asked = Vec::from_iter(rules);
        let rules = Vec::from_iter(Repeats::ALL.iter().copied().filter(|it| asked.contains(it)));
        let blocks = blocks::Ledger::new(rules.iter().copied());
        Self { len: 0, rules, blocks, block_indices: Vec::new(), keys: HashMap::new() }
    }

    /// Adds a level, with the solution that was `proven` or else the one that it claims.
    pub fn add(&mut self, level: &Level, proven: Option<&Solution>) {
        self.add_puzzle(&level.puzzle, proven.or(level.solution.as_ref()));
    }

    /// Adds the level of a [`memo`](crate::kinds::memo); `None` if that is damaged.
    pub(crate) fn add_memo(&mut self, line: &str) -> Option<()> {
        read_memo(line).map(|(puzzle, solution)| self.add_puzzle(&puzzle, solution.as_ref()))
    }

    fn add_puzzle(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        match puzzle.view() {
            View::Blocks(board) => {
                self.blocks.add(board, solution.and_then(Solution::blocks).unwrap_or_default());
                self.block_indices.push(self.len);
            }
            View::Tiles(_) | View::Sudoku(_) => {
                for key in self.rules.iter().filter_map(|&rule| sameness_key(puzzle, rule)) {
                    self.keys.entry(key).or_insert(self.len);
                }
            }
        }
        self.len += 1;
    }

    /// Whether a level repeats one that was added. `proven` is as for [`Self::add`], and `limits`
    /// bound the search for what a block level can reach.
    pub fn check(
        &self,
        level: &Level,
        proven: Option<&Solution>,
        rule: Repeats,
        limits: &Limits,
    ) -> Verdict {
        match level.puzzle.view() {
            View::Blocks(board) => {
                let moves = proven.or(level.solution.as_ref()).and_then(Solution::blocks);
                match self.blocks.check(board, moves.unwrap_or_default(), rule, limits) {
                    Verdict::Repeats(place) => Verdict::Repeats(self.block_indices[place]),
                    other => other,
                }
            }
            View::Tiles(_) | View::Sudoku(_) => sameness_key(&level.puzzle, rule)
                .and_then(|key| self.keys.get(&key))
                .map_or(Verdict::Fresh, |&index| Verdict::Repeats(index)),
        }
    }

    /// Whether `level` is known to repeat none that was added.
    pub(crate) fn is_fresh(&self, level: &Level, rule: Repeats) -> bool {
        self.check(level, None, rule, &Limits::states(Self::MAX_REACH_STATES)) == Verdict::Fresh
    }
}

impl fmt::Debug for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Ledger").field("len", &self.len).finish_non_exhaustive()
    }
}

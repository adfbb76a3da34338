//! Finding repeats among levels of every kind, for generating, grading and verifying alike.

use std::collections::{HashMap, HashSet};
use std::fmt;

use slidegen_levels::{Kind, Level, Puzzle, Solution};
use slidegen_solver::Limits;

use crate::repeats::{KindLedger, Verdict};
use crate::{RecipeError, Repeats, Standard, kinds};

/// Levels that later ones may repeat. A [`Verdict`] names one by the order of adding, from 0.
pub struct Ledger {
    len: usize,
    rules: Vec<Repeats>,
    /// Each kind's own ledger, with the number that each of its levels has here.
    by_kind: HashMap<Kind, (Box<dyn KindLedger>, Vec<usize>)>,
    /// The ids of levels that are not to be made, and of which nothing else is known.
    avoided: HashSet<String>,
}

impl Ledger {
    /// The most positions that the generator spends on whether one block level can reach another.
    pub const MAX_REACH_STATES: u64 = 300_000;

    /// An empty ledger that can be asked about any of `rules`.
    pub fn new(rules: impl IntoIterator<Item = Repeats>) -> Self {
        let asked = Vec::from_iter(rules);
        let rules = Vec::from_iter(Repeats::ALL.iter().copied().filter(|it| asked.contains(it)));
        Self { len: 0, rules, by_kind: HashMap::new(), avoided: HashSet::new() }
    }

    /// Adds a level, with the solution that was `proven` or else the one that it claims.
    pub fn add(&mut self, level: &Level, proven: Option<&Solution>) {
        self.add_puzzle(&level.puzzle, proven.or(level.solution.as_ref()));
    }

    /// Adds the level of each [memo](crate::operations::Operations::memo).
    pub(crate) fn add_memos(&mut self, lines: &[String]) -> Result<(), RecipeError> {
        for line in lines {
            let read = Kind::ALL.iter().find_map(|&kind| kinds::of(kind).read_memo(line));
            let damaged =
                || RecipeError::new(format!("recipe: the excluded level {line:?} is damaged"));
            let (puzzle, solution) = read.ok_or_else(damaged)?;
            self.add_puzzle(&puzzle, solution.as_ref());
        }
        Ok(())
    }

    /// Keeps the generator from making any level with one of these `ids`.
    pub(crate) fn avoid(&mut self, ids: &[String]) {
        self.avoided.extend(ids.iter().cloned());
    }

    fn add_puzzle(&mut self, puzzle: &Puzzle, solution: Option<&Solution>) {
        let empty = || (kinds::of(puzzle.kind()).ledger(&self.rules), Vec::new());
        let (ledger, numbers) = self.by_kind.entry(puzzle.kind()).or_insert_with(empty);
        ledger.add(puzzle, solution);
        numbers.push(self.len);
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
        let Some((ledger, numbers)) = self.by_kind.get(&level.puzzle.kind()) else {
            return Verdict::Fresh;
        };
        match ledger.check(&level.puzzle, proven.or(level.solution.as_ref()), rule, limits) {
            Verdict::Repeats(number) => Verdict::Repeats(numbers[number]),
            other => other,
        }
    }

    /// Whether `level` is known to repeat none that was added, and looks different enough.
    ///
    /// Its short search cannot be stopped, since a stopped run asks this of the levels that it keeps.
    pub(crate) fn is_fresh(&self, level: &Level, standard: &Standard) -> bool {
        let ledger = self.by_kind.get(&level.puzzle.kind()).filter(|_| !standard.allows_similar);
        let limits = Limits::states(Self::MAX_REACH_STATES);
        (self.avoided.is_empty() || !self.avoided.contains(&level.puzzle.id()))
            && !ledger.is_some_and(|(ledger, _)| ledger.has_one_like(&level.puzzle))
            && self.check(level, None, standard.repeats, &limits) == Verdict::Fresh
    }
}

impl fmt::Debug for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Ledger").field("len", &self.len).finish_non_exhaustive()
    }
}

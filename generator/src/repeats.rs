//! Finding repeats among the levels of one kind.

use std::collections::HashMap;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use slidegen_levels::{Puzzle, Solution};
use slidegen_solver::Limits;

use crate::Repeats;

/// Whether a level repeats one in the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It repeats none.
    Fresh,
    /// It repeats the one that was added with this number, counting from 0.
    Repeats(usize),
    /// It has the same pieces as another, and too many positions to tell.
    Undecided,
}

/// Levels of one kind that later ones must not repeat, numbered from 0 as they are added.
///
/// The public `Verifier` holds one, and is promised to have these auto traits.
pub(crate) trait KindLedger: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn add(&mut self, puzzle: &Puzzle, solution: Option<&Solution>);

    /// `limits` bound any search that it takes to tell.
    fn check(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Solution>,
        rule: Repeats,
        limits: &Limits,
    ) -> Verdict;

    /// Whether one of its levels looks much like `puzzle`, though it may be no repeat.
    fn has_one_like(&self, _puzzle: &Puzzle) -> bool {
        false
    }
}

/// What a puzzle shares with its repeats and with no other puzzle; `None` for another kind's.
pub(crate) type RepeatKey<K> = fn(&Puzzle) -> Option<K>;

/// The ledger of a kind whose repeats can be told by a key, with no search. The rules that follow
/// moves act as [`Repeats::Mirror`].
pub(crate) struct KeyLedger<K> {
    len: usize,
    exact: KeyTable<K>,
    mirrored: KeyTable<K>,
}

struct KeyTable<K> {
    key: RepeatKey<K>,
    /// The number of the first level with each key; `None` if no rule needs this table.
    first: Option<HashMap<K, usize>>,
}

impl<K> KeyLedger<K> {
    /// `exact` is the key under [`Repeats::Identical`], and `mirrored` that under the other rules.
    pub fn new(rules: &[Repeats], exact: RepeatKey<K>, mirrored: RepeatKey<K>) -> Self {
        let table = |key, is_exact| {
            let is_needed = rules.iter().any(|&rule| (rule == Repeats::Identical) == is_exact);
            KeyTable { key, first: is_needed.then(HashMap::new) }
        };
        Self { len: 0, exact: table(exact, true), mirrored: table(mirrored, false) }
    }
}

impl<K: Eq + Hash + Send + Sync + UnwindSafe + RefUnwindSafe> KindLedger for KeyLedger<K> {
    fn add(&mut self, puzzle: &Puzzle, _: Option<&Solution>) {
        for table in [&mut self.exact, &mut self.mirrored] {
            if let Some(first) = &mut table.first
                && let Some(key) = (table.key)(puzzle)
            {
                first.entry(key).or_insert(self.len);
            }
        }
        self.len += 1;
    }

    fn check(&self, puzzle: &Puzzle, _: Option<&Solution>, rule: Repeats, _: &Limits) -> Verdict {
        let table = if rule == Repeats::Identical { &self.exact } else { &self.mirrored };
        let found = table.first.as_ref().and_then(|first| first.get(&(table.key)(puzzle)?));
        found.map_or(Verdict::Fresh, |&number| Verdict::Repeats(number))
    }
}

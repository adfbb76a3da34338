//! The searches of [`Proof::Solvable`](crate::Proof::Solvable): a par where that is in reach, and
//! else a short solution with a lower bound.
//!
//! The quick search goes first, so that there is a solution whenever time runs out. An exact search
//! then raises the bound until it meets that solution, finds a shorter one, or has had its
//! positions. Any limit that the caller has set goes to the quick search again. Each runs on one
//! thread and counts positions, so the answer is the same on any machine.

use crate::kinds::{self, Watcher};
use crate::solve::{solve_watched, started};
use crate::{Algorithm, Limit, Options, Outcome, Progress, Puzzle, Solution};

/// The positions of a search that only looks whether a stated lower bound is false.
const CHECK_POSITIONS: u64 = 25_000;

/// Solves `puzzle`, of which one solution may be `in_hand`. If the memory of `options` `is_a_share`,
/// running out of it is told as a limit, so that the caller can try again with all of it.
///
/// A solution is proven shortest if the deepest that `watch` hears of is as long.
pub(crate) fn solve(
    puzzle: &Puzzle,
    in_hand: Option<&Solution>,
    options: &Options,
    is_a_share: bool,
    watch: Watcher,
) -> Outcome<Solution> {
    let kind = kinds::of(puzzle);
    let limits = kind.within_reach(options).limits;
    if limits.max_states.is_none() && limits.max_time.is_none() {
        // Its par is always in reach, unless the memory is short.
        match solve_watched(puzzle, options, &mut *watch) {
            Outcome::Limit { .. } => {}
            outcome => return outcome,
        }
    }
    let mut attempt = Attempt::new(puzzle, in_hand, watch);
    let options = alone(options);
    let mut quick = options;
    quick.algorithm = Algorithm::Quick;
    let mut first = quick;
    first.is_brief = true;
    let exact = kind.within_reach(&options);
    let has_more = options.limits.max_time.is_some() || options.limits.max_states.is_some();

    for search in [first, exact].into_iter().chain(has_more.then_some(quick)) {
        let has_memory = search.limits.max_memory > 0;
        match attempt.search(&search, u32::MAX) {
            outcome @ (Outcome::Solved(_) | Outcome::Unsolvable) => return outcome,
            outcome @ Outcome::Limit { limit: Limit::Memory, .. } if is_a_share && has_memory => {
                return outcome;
            }
            Outcome::Limit { limit: Limit::Stopped | Limit::Time, .. } => break,
            _ if attempt.is_proven() => break,
            _ => {}
        }
    }
    attempt.finish()
}

/// Looks briefly for a solution of fewer moves than `at_least`. Failing that, it gives the one
/// `in_hand`.
pub(crate) fn check(
    puzzle: &Puzzle,
    in_hand: &Solution,
    at_least: u32,
    options: &Options,
    watch: Watcher,
) -> Outcome<Solution> {
    let mut attempt = Attempt::new(puzzle, Some(in_hand), watch);
    let mut brief = kinds::of(puzzle).within_reach(&alone(options));
    brief.algorithm = options.algorithm;
    brief.limits.max_states = options.limits.max_states.or(Some(CHECK_POSITIONS));
    match attempt.search(&brief, at_least) {
        outcome @ Outcome::Solved(_) => outcome,
        _ => attempt.finish(),
    }
}

fn alone(options: &Options) -> Options {
    let mut options = started(options);
    options.threads = 1;
    options
}

/// What the searches of one puzzle have found so far.
struct Attempt<'a> {
    puzzle: &'a Puzzle,
    watch: Watcher<'a>,
    best: Option<Solution>,
    at_least: u32,
    /// What stopped the last search that found nothing.
    limit: Limit,
}

impl<'a> Attempt<'a> {
    fn new(puzzle: &'a Puzzle, in_hand: Option<&Solution>, watch: Watcher<'a>) -> Self {
        let at_least = kinds::of(puzzle).lower_bound();
        Self { puzzle, watch, best: in_hand.cloned(), at_least, limit: Limit::States }
    }

    fn length(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, Solution::length)
    }

    fn is_proven(&self) -> bool {
        self.at_least >= self.length()
    }

    /// Searches until the bound is `enough`, or proves the best solution shortest.
    fn search(&mut self, options: &Options, enough: u32) -> Outcome<Solution> {
        let enough = enough.min(self.length());
        let outcome = kinds::of(self.puzzle).solve(options, &mut |reached| {
            self.at_least = self.at_least.max(reached.depth);
            (self.watch)(reached) && self.at_least < enough
        });
        match outcome {
            Outcome::Found(ref found) if found.length() < self.length() => {
                self.best = Some(found.clone())
            }
            Outcome::Limit { at_least, limit } => {
                (self.at_least, self.limit) = (self.at_least.max(at_least), limit)
            }
            _ => {}
        }
        outcome
    }

    fn finish(self) -> Outcome<Solution> {
        let Self { watch, best, at_least, limit, .. } = self;
        let mut reached = Progress::default();
        reached.depth = at_least;
        watch(reached);
        best.map_or(Outcome::Limit { at_least, limit }, Outcome::Found)
    }
}

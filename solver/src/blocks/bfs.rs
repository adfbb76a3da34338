//! Breadth-first search for a shortest solution.

use super::frontier::{FrontierSearch, Watcher};
use super::near_goal::NearGoalTest;
use super::route::descend;
use super::space::Space;
use crate::bits::Bits;
use crate::{Limits, Outcome, Progress};

/// A search from the start that can be left between layers and taken up again.
pub(super) struct Bfs<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    near_goal: NearGoalTest<'a, K, M>,
    pub frontier: FrontierSearch<'a, K, M>,
}

impl<'a, const K: usize, const M: usize> Bfs<'a, K, M> {
    /// The start must not be solved.
    pub fn new(space: &'a Space<K, M>, limits: Limits, threads: usize) -> Self {
        Self {
            space,
            near_goal: NearGoalTest::new(space),
            frontier: FrontierSearch::new(space, [space.start()], limits, threads),
        }
    }

    /// No solution has fewer moves.
    pub fn at_least(&self) -> u32 {
        self.frontier.depth() as u32 + 1
    }

    /// Searches one more layer. Gives the answer, as the positions from start to goal, once known.
    pub fn advance(&mut self, watch: Watcher) -> Option<Outcome<Vec<Bits<K>>>> {
        if let Some(limit) = self.frontier.limit() {
            return Some(Outcome::Limit { at_least: self.at_least(), limit });
        }
        if let Some(key) = self.frontier.solved_next(&self.near_goal) {
            let mut path = descend(self.space, key, self.frontier.depth() + 1, |depth| {
                self.frontier.layer(depth)
            });
            path.reverse();
            return Some(Outcome::Solved(path));
        }
        // The layer about to be built is known to hold no goal.
        match self.frontier.advance(&mut |it| watch(Progress { depth: it.depth + 1, ..it })) {
            Ok(true) => None,
            Ok(false) => Some(Outcome::Unsolvable),
            Err(limit) => Some(Outcome::Limit { at_least: self.at_least(), limit }),
        }
    }

    pub fn finish(mut self, watch: Watcher) -> Outcome<Vec<Bits<K>>> {
        loop {
            if let Some(outcome) = self.advance(watch) {
                return outcome;
            }
        }
    }
}

//! Breadth-first search for a shortest solution.

use super::route::descend;
use super::space::Space;
use super::sweep::{Advance, Sweep, Watcher};
use crate::bits::Bits;
use crate::{Limits, Outcome};

/// A search from the start that can be left between layers and taken up again.
pub(super) struct Bfs<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    pub sweep: Sweep<'a, K, M>,
}

impl<'a, const K: usize, const M: usize> Bfs<'a, K, M> {
    /// The start must not be solved.
    pub fn new(space: &'a Space<K, M>, limits: Limits, threads: usize) -> Self {
        Self { space, sweep: Sweep::new(space, [space.start()], limits, threads) }
    }

    /// No solution has fewer moves.
    pub fn at_least(&self) -> u32 {
        self.sweep.depth() as u32 + 1
    }

    /// Searches one more layer. Gives the answer, as the positions from start to goal, once known.
    pub fn advance(&mut self, watch: Watcher) -> Option<Outcome<Vec<Bits<K>>>> {
        let at_least = self.at_least();
        if let Some(limit) = self.sweep.limit() {
            return Some(Outcome::Limit { at_least, limit });
        }
        match self.sweep.advance(true, watch) {
            Advance::Grown => None,
            Advance::Exhausted => Some(Outcome::Unsolvable),
            Advance::Limit(limit @ crate::Limit::Stopped) => {
                Some(Outcome::Limit { at_least, limit })
            }
            Advance::Limit(limit) => Some(Outcome::Limit { at_least: at_least + 1, limit }),
            Advance::Solved(key) => {
                let mut path =
                    descend(self.space, key, self.sweep.depth(), |depth| self.sweep.layer(depth));
                path.reverse();
                Some(Outcome::Solved(path))
            }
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

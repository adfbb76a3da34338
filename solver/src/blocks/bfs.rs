//! Breadth-first search for a shortest solution.
//!
//! It can search under a *horizon*: it then looks only for solutions of at most so many moves, and
//! drops the positions that the bound of [`Corridors`] puts beyond that. Layers soon shrink, so it
//! ends with a shortest solution, or with the proof that none lies within the horizon. That has
//! two uses:
//!
//! - Now and then a *probe* goes ahead from the few most promising positions of the last layer. It
//!   finds a solution several layers before the search would, and those are the widest.
//! - When the next layer would not fit the memory, the search itself takes the farthest horizon
//!   that does.

use std::rc::Rc;

use super::corridors::Corridors;
use super::frontier::{FrontierSearch, Watcher};
use super::layer::part_of;
use super::near_goal::NearGoalTest;
use super::route::descend;
use super::space::Space;
use crate::bits::Bits;
use crate::{Limit, Limits, Outcome, Progress};

/// The positions of a layer from which the effect of a horizon is foretold.
const SAMPLE: usize = 2000;
/// The first probe waits for so many positions, and for as many as the table of corridors has
/// bytes. Building that then costs little beside the search.
const FIRST_PROBE: u64 = 30_000;
/// The next waits until there are so many percent as many positions.
const NEXT_PROBE: u64 = 140;
/// A probe's layers are at most one part in so many of the layer that it starts from.
const PROBE_SHARE: u64 = 6;

/// The positions from the first layer of a search to the goal.
type Path<const K: usize> = Vec<Bits<K>>;

/// A search that can be left between layers and taken up again.
pub(super) struct Bfs<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    near_goal: NearGoalTest<'a, K, M>,
    pub frontier: FrontierSearch<'a, K, M>,
    /// Whether it may use horizons.
    looks_ahead: bool,
    corridors: Option<Rc<Corridors>>,
    horizon: Option<u32>,
    /// By how much its layers grow, in percent, where no horizon cuts them.
    growth: u64,
    /// The most positions that a horizon should leave in a layer, even if more would fit.
    widest: u64,
    /// The number of positions at which the next probe is due.
    next_probe: u64,
    /// Probes have shown that no solution has fewer moves.
    proven: u32,
}

impl<'a, const K: usize, const M: usize> Bfs<'a, K, M> {
    /// A search from the start, which must not be solved.
    pub fn new(space: &'a Space<K, M>, limits: Limits, threads: usize, looks_ahead: bool) -> Self {
        Self { looks_ahead, ..Self::with(FrontierSearch::up_to_mirrors(space, limits, threads)) }
    }

    fn with(frontier: FrontierSearch<'a, K, M>) -> Self {
        let space = frontier.space;
        Self {
            space,
            near_goal: NearGoalTest::new(space),
            frontier,
            looks_ahead: true,
            corridors: None,
            horizon: None,
            growth: 100,
            widest: u64::MAX,
            next_probe: FIRST_PROBE.max(space.with_placements(Corridors::bytes)),
            proven: 0,
        }
    }

    /// No solution has fewer moves.
    pub fn at_least(&self) -> u32 {
        self.proven.max(self.next_depth())
    }

    /// The depth of the layer that it would build next.
    pub fn next_depth(&self) -> u32 {
        self.frontier.depth() as u32 + 1
    }

    /// Searches one more layer. Gives the answer once known.
    pub fn advance(&mut self, watch: Watcher) -> Option<Outcome<Path<K>>> {
        if let Some(limit) = self.frontier.limit() {
            return Some(Outcome::Limit { at_least: self.at_least(), limit });
        }
        if self.next_depth() >= self.proven
            && let Some(key) = self.frontier.solved_next(&self.near_goal)
        {
            return Some(Outcome::Solved(self.path_to(key, self.frontier.depth() + 1)));
        }
        self.frontier.forget_old_layers();
        if self.looks_ahead
            && let Some(outcome) = self.look_ahead(watch)
        {
            return Some(outcome);
        }
        // The layer about to be built is known to hold no goal.
        let (space, depth, proven) =
            (self.space, self.next_depth(), self.at_least().max(self.next_depth() + 1));
        let keep = self.horizon.zip(self.corridors.as_deref()).map(|(horizon, corridors)| {
            move |key| depth + u32::from(corridors.bound(space, key)) <= horizon
        });
        let mut watch = |it| watch(Progress { depth: proven, ..it });
        let advanced = self.frontier.advance_keeping(keep.as_ref().map(|it| it as _), &mut watch);
        match (advanced, self.horizon) {
            (Ok(true), _) => None,
            (Ok(false), None) => Some(Outcome::Unsolvable),
            (Ok(false), Some(horizon)) => {
                Some(Outcome::Limit { at_least: proven.max(horizon + 1), limit: Limit::Memory })
            }
            (Err(limit), _) => Some(Outcome::Limit { at_least: proven, limit }),
        }
    }

    pub fn finish(&mut self, watch: Watcher) -> Outcome<Path<K>> {
        loop {
            if let Some(outcome) = self.advance(watch) {
                return outcome;
            }
        }
    }

    /// Sets or nears the horizon if the next layer would be too wide, and else probes if that is
    /// due. Gives the answer if the probe finds it, or is stopped.
    fn look_ahead(&mut self, watch: Watcher) -> Option<Outcome<Path<K>>> {
        let (before, last) = self.frontier.widths();
        if self.horizon.is_none() {
            self.growth = 100 * last as u64 / before as u64;
        }
        let room = self.widest.min(self.frontier.room() as u64);
        if last as u64 * self.growth / 100 > room {
            // Positions near the goal multiply faster than the rest, so a fifth of the room is spare.
            let horizon = self.next_depth() + self.highest_bound(room * 80 / self.growth)?;
            self.horizon = Some(horizon.min(self.horizon.unwrap_or(u32::MAX)));
        } else if self.horizon.is_none() && self.frontier.progress().positions >= self.next_probe {
            return self.probe(watch);
        }
        None
    }

    fn probe(&mut self, watch: Watcher) -> Option<Outcome<Path<K>>> {
        let (space, depth, so_far) = (self.space, self.frontier.depth(), self.frontier.progress());
        self.next_probe = so_far.positions * NEXT_PROBE / 100;
        let widest = self.frontier.widths().1 as u64 / PROBE_SHARE;
        let horizon = self.highest_bound(widest)?;
        let corridors =
            self.corridors.as_deref().filter(|_| depth as u32 + horizon >= self.at_least())?;
        let ahead = self.frontier.branch(&|key| u32::from(corridors.bound(space, key)) <= horizon);
        let (horizon, corridors, growth) = (Some(horizon), self.corridors.clone(), self.growth);
        let mut probe =
            Self { horizon, corridors, growth, widest: 2 * widest, ..Self::with(ahead) };
        let proven = self.at_least();
        let outcome = probe.finish(&mut |it| {
            let (positions, memory) = (so_far.positions + it.positions, so_far.memory + it.memory);
            watch(Progress { depth: proven, positions, memory })
        });

        self.frontier.count(probe.frontier.progress().positions);
        match outcome {
            Outcome::Solved(rest) => {
                let mut path = self.path_to(rest[0], depth);
                path.extend(&rest[1..]);
                Some(Outcome::Solved(path))
            }
            Outcome::Limit { at_least, limit } => {
                self.proven = self.proven.max(depth as u32 + at_least);
                (limit != Limit::Memory)
                    .then(|| Outcome::Limit { at_least: self.at_least(), limit })
            }
            _ => unreachable!("a search under a horizon proves no more"),
        }
    }

    /// The highest bound that at most about so many positions of the last layer are within. There is
    /// none if the table of corridors is too large for the memory.
    fn highest_bound(&mut self, positions: u64) -> Option<u32> {
        let space = self.space;
        if self.corridors.is_none() && self.frontier.lend(space.with_placements(Corridors::bytes)) {
            self.corridors = Some(Rc::new(space.with_placements(Corridors::new)));
        }
        let corridors = self.corridors.as_deref()?;
        // The sample goes by hash, so that it does not depend on the order of the layer.
        let (mut counts, stride) = ([0; 256], self.frontier.widths().1.div_ceil(SAMPLE));
        let layer = self.frontier.layer(self.frontier.depth()).flatten();
        for &key in layer.filter(|&&key| part_of(key, stride) == 0) {
            counts[usize::from(corridors.bound(space, key))] += stride as u64;
        }
        let within = counts.iter().scan(0, |sum, count| {
            *sum += count;
            (*sum <= positions).then_some(())
        });
        Some(within.count().saturating_sub(1) as u32)
    }

    /// The positions from layer 0 to `key`, which lies at `depth`. Each may be a mirror image of the
    /// one in its layer.
    fn path_to(&self, key: Bits<K>, depth: usize) -> Path<K> {
        let FrontierSearch { space, mirrors, layers, .. } = &self.frontier;
        let mut path = descend(space, key, depth, |mut keys, depth| {
            let uprights = Vec::from_iter(keys.iter().map(|&key| mirrors.upright(space, key)));
            let held = layers[depth].holding(uprights.clone());
            let mut are_held = uprights.iter().map(|it| held.contains(it));
            keys.retain(|_| are_held.next() == Some(true));
            keys
        });
        path.reverse();
        path
    }
}

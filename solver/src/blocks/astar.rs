//! A* with lazy estimates and partial expansion.
//!
//! The search holds a `bound` that no solution can beat, and two stacks: positions to look at under
//! this bound, and those put off until the next. A position whose estimate does not fit the bound is
//! put off. One that fits has only its useful pieces moved, and is put off too; the rest of its
//! moves, usually most of them, are made under the next bound, if the search ever gets there.

use super::estimate::{self, Entries, Estimate, has};
use super::mover::Mover;
use super::place::PlaceId;
use super::space::Space;
use super::sweep::Watcher;
use super::trail::Found;
use crate::bits::{Bits, scale};
use crate::tray::Tray;
use crate::words::Words;
use crate::{Limit, Limits, Outcome, Progress};

const NONE: u32 = u32::MAX;
const CHUNK: usize = 1 << 12;
/// The work between two reports.
const ROUND: u64 = 300_000;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Has not yet fitted a bound.
    Waiting,
    /// Its useful moves are made.
    Begun,
    /// A shorter way to its position has been found.
    Superseded,
}

#[derive(Clone, Copy)]
struct Node<const K: usize> {
    key: Bits<K>,
    parent: u32,
    /// The node under it on its stack.
    below: u32,
    moves: u32,
    stage: Stage,
}

pub(super) struct AStar<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    mover: Mover<'a, K, M>,
    estimate: Box<dyn Estimate>,
    limits: Limits,
    list: Vec<PlaceId>,
    children: Tray<Found<K, M>>,
    /// In chunks, so that growing copies nothing.
    nodes: Vec<Vec<Node<K>>>,
    count: u32,
    /// Open addressing. A slot holds 32 bits of a hash over its node's number plus one, or zero.
    index: Words,
    now: u32,
    later: u32,
    bound: u32,
    /// The work done outside the estimate.
    work: u64,
}

impl<'a, const K: usize, const M: usize> AStar<'a, K, M> {
    /// The start must not be solved, and the goals must be in range.
    pub fn new(space: &'a Space<K, M>, limits: Limits) -> Self {
        let mut search = Self {
            space,
            mover: Mover::new(space),
            estimate: estimate::estimate(space),
            limits: limits.less(estimate::bytes(space)),
            list: Vec::new(),
            children: Tray::new(),
            nodes: Vec::new(),
            count: 0,
            index: Words::zeroed(256),
            now: NONE,
            later: NONE,
            bound: 1,
            work: 0,
        };
        search.offer(space.start(), NONE, 0);
        search
    }

    /// Roughly the nanoseconds that it has taken so far, reckoned without a clock.
    fn work(&self) -> u64 {
        self.work + self.estimate.work()
    }

    fn progress(&self) -> Progress {
        let memory = self.bytes(self.count as usize, self.index.len());
        Progress { depth: self.bound, positions: self.count.into(), memory }
    }

    fn bytes(&self, nodes: usize, slots: usize) -> u64 {
        nodes as u64 * size_of::<Node<K>>() as u64 + slots as u64 * 8
    }

    fn node(&mut self, id: u32) -> &mut Node<K> {
        &mut self.nodes[id as usize / CHUNK][id as usize % CHUNK]
    }

    /// Looks at one position, or raises the bound. Gives the answer, as the positions from start to
    /// goal, once known.
    fn advance(&mut self) -> Option<Outcome<Vec<Bits<K>>>> {
        if self.now == NONE {
            self.now = std::mem::replace(&mut self.later, NONE);
            self.bound += 1;
            return (self.now == NONE).then_some(Outcome::Unsolvable);
        }
        self.work += 150;
        let id = self.now;
        let node = *self.node(id);
        self.now = node.below;
        let chosen = match node.stage {
            Stage::Superseded => return None,
            Stage::Begun => !Entries::ZERO,
            Stage::Waiting => {
                self.list.clear();
                self.list.extend(self.space.unpack(node.key));
                let useful = self.estimate.within(&self.list, self.bound - node.moves);
                if useful != Some(!Entries::ZERO) {
                    self.node(id).below = std::mem::replace(&mut self.later, id);
                }
                let useful = useful?;
                self.node(id).stage = Stage::Begun;
                useful
            }
        };

        self.mover.neighbours(node.key, |word| nibbles(chosen, word), &mut self.children);
        // An unsolved position fits only with a move in hand, so a solved child meets the bound.
        if let Some(&(solved, _)) =
            self.children.as_slice().iter().find(|it| self.space.is_solved(it.0))
        {
            return Some(Outcome::Solved(self.path(id, solved)));
        }
        if let Err(limit) = self.reserve(self.children.len) {
            return Some(Outcome::Limit { at_least: self.bound, limit });
        }
        self.work += 60 * self.children.len as u64;
        for child in 0..self.children.len {
            self.offer(self.children.items[child].0, id, node.moves + 1);
        }
        None
    }

    /// Searches on until there is an answer, or until [`Self::work`] reaches `most_work`.
    pub fn run(&mut self, most_work: u64, watch: Watcher) -> Outcome<Vec<Bits<K>>> {
        let mut report = self.work() + ROUND;
        while self.work() < most_work {
            if let Some(outcome) = self.advance() {
                return outcome;
            }
            if self.work() >= report {
                report += ROUND;
                if !watch(self.progress()) {
                    return Outcome::Limit { at_least: self.bound, limit: Limit::Stopped };
                }
            }
        }
        Outcome::Limit { at_least: self.bound, limit: Limit::Work }
    }

    /// Makes sure that `more` nodes fit the index and the limits.
    fn reserve(&mut self, more: usize) -> Result<(), Limit> {
        if !self.limits.allows_states(self.count.into()) {
            return Err(Limit::States);
        }
        let nodes = self.count as usize + more;
        let mut slots = self.index.len();
        if nodes > slots / 4 * 3 {
            // The largest index that leaves memory for the nodes that would fill it.
            let largest = self.limits.max_memory / self.bytes(3, 4) * 4;
            slots = largest.min(4 * nodes as u64) as usize;
        }
        if nodes > slots / 4 * 3
            || self.bytes(nodes, slots) > self.limits.max_memory
            || nodes >= NONE as usize
        {
            return Err(Limit::Memory);
        }
        if slots != self.index.len() {
            self.index = Words::default();
            self.index = Words::zeroed(slots);
            for (id, node) in (0..)
                .zip(self.nodes.iter().flatten())
                .filter(|(_, node)| node.stage != Stage::Superseded)
            {
                let hash = node.key.scramble();
                let mut slot = scale(hash, slots);
                while self.index[slot] != 0 {
                    slot = if slot + 1 == slots { 0 } else { slot + 1 };
                }
                self.index[slot] = entry(hash, id);
            }
        }
        Ok(())
    }

    /// Stacks `key`, unless it has been reached in as few moves before.
    fn offer(&mut self, key: Bits<K>, parent: u32, moves: u32) {
        let hash = key.scramble();
        let mut slot = scale(hash, self.index.len());
        while let taken @ 1.. = self.index[slot] {
            if taken >> 32 == entry(hash, 0) >> 32 {
                let known = self.node(taken as u32 - 1);
                if known.key == key {
                    if known.moves <= moves {
                        return;
                    }
                    known.stage = Stage::Superseded;
                    break;
                }
            }
            slot = if slot + 1 == self.index.len() { 0 } else { slot + 1 };
        }
        self.index[slot] = entry(hash, self.count);
        if self.count as usize / CHUNK == self.nodes.len() {
            self.nodes.push(Vec::with_capacity(if self.count == 0 { 64 } else { CHUNK }));
        }
        let below = std::mem::replace(&mut self.now, self.count);
        self.nodes[self.count as usize / CHUNK].push(Node {
            key,
            parent,
            below,
            moves,
            stage: Stage::Waiting,
        });
        self.count += 1;
    }

    fn path(&mut self, mut id: u32, solved: Bits<K>) -> Vec<Bits<K>> {
        let mut path = vec![solved];
        while id != NONE {
            let node = self.node(id);
            path.push(node.key);
            id = node.parent;
        }
        path.reverse();
        path
    }
}

/// Four bits for each of sixteen entries, from entry `16 * word`.
pub(super) fn nibbles(entries: Entries, word: usize) -> u64 {
    (16 * word..16 * word + 16)
        .rev()
        .fold(0, |all, entry| all << 4 | (15 * u64::from(has(entries, entry))))
}

fn entry(hash: u64, id: u32) -> u64 {
    (hash >> 8) << 32 | u64::from(id + 1)
}

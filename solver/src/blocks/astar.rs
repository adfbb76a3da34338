//! A* with lazy heuristics and partial expansion.
//!
//! `bound` is a proven lower bound on the solution. The open list is two stacks: `now`, for this
//! bound, and `later`, for the next. A position whose heuristic exceeds the bound moves to `later`.
//! One within the bound is expanded only for the pieces that the heuristic calls useful, and also
//! moves to `later`. Its other moves, usually most of them, are made only if the bound rises.

use super::expander::Expander;
use super::frontier::Watcher;
use super::heuristic::{self, EntrySet, Heuristic, has};

use super::placement::PlacementId;
use super::space::Space;
use crate::bits::{Bits, hash_to_range};

use crate::table_memory::TableMemory;
use crate::{Limit, Limits, Outcome, Progress};

const NO_NODE: u32 = u32::MAX;
const NODES_PER_CHUNK: usize = 1 << 12;
/// The work between two progress reports: about 0.3 ms.
const WORK_PER_REPORT: u64 = 300_000;

#[derive(Clone, Copy, PartialEq)]
enum Expansion {
    /// Its heuristic has exceeded every bound so far.
    NotStarted,
    /// Expanded for its useful pieces only.
    Partial,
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
    expansion: Expansion,
}

pub(super) struct AStar<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    expander: Expander<'a, K, M>,
    heuristic: Box<dyn Heuristic>,
    limits: Limits,
    list: Vec<PlacementId>,

    /// In chunks, so that growing copies nothing.
    nodes: Vec<Vec<Node<K>>>,
    count: u32,
    /// A hash table with open addressing. A slot is zero if empty. Otherwise its high half is part
    /// of the hash, and its low half the number of the node plus one.
    index: TableMemory,
    now: u32,
    later: u32,
    bound: u32,
    /// The work done outside the heuristic.
    work: u64,
}

impl<'a, const K: usize, const M: usize> AStar<'a, K, M> {
    /// The start must not be solved, and the goals must be in range.
    pub fn new(space: &'a Space<K, M>, limits: Limits) -> Self {
        let mut search = Self {
            space,
            expander: Expander::new(space),
            heuristic: heuristic::heuristic(space),
            limits: limits.less(heuristic::bytes(space)),
            list: Vec::new(),

            nodes: Vec::new(),
            count: 0,
            index: TableMemory::zeroed(256),
            now: NO_NODE,
            later: NO_NODE,
            bound: 1,
            work: 0,
        };
        search.offer(space.start(), NO_NODE, 0);
        search
    }

    /// Roughly the nanoseconds that it has taken so far, reckoned without a clock.
    fn work(&self) -> u64 {
        self.work + self.heuristic.work()
    }

    fn progress(&self) -> Progress {
        let memory = self.bytes(self.count as usize, self.index.len());
        Progress { depth: self.bound, positions: self.count.into(), memory }
    }

    fn bytes(&self, nodes: usize, slots: usize) -> u64 {
        nodes as u64 * size_of::<Node<K>>() as u64 + slots as u64 * 8
    }

    fn node(&mut self, id: u32) -> &mut Node<K> {
        &mut self.nodes[id as usize / NODES_PER_CHUNK][id as usize % NODES_PER_CHUNK]
    }

    /// Looks at one position, or raises the bound. Gives the answer, as the positions from start to
    /// goal, once known.
    fn advance(&mut self) -> Option<Outcome<Vec<Bits<K>>>> {
        if self.now == NO_NODE {
            self.now = std::mem::replace(&mut self.later, NO_NODE);
            self.bound += 1;
            return (self.now == NO_NODE).then_some(Outcome::Unsolvable);
        }
        self.work += 150;
        let id = self.now;
        let node = *self.node(id);
        self.now = node.below;
        let chosen = match node.expansion {
            Expansion::Superseded => return None,
            Expansion::Partial => !EntrySet::ZERO,
            Expansion::NotStarted => {
                self.list.clear();
                self.list.extend(self.space.unpack(node.key));
                let useful = self.heuristic.within(&self.list, self.bound - node.moves);
                if useful != Some(!EntrySet::ZERO) {
                    self.node(id).below = std::mem::replace(&mut self.later, id);
                }
                let useful = useful?;
                self.node(id).expansion = Expansion::Partial;
                useful
            }
        };

        let children = self.expander.neighbours(node.key, |word| direction_masks(chosen, word));
        let count = children.len();
        // An unsolved position within the bound has a move to spare, so a solved child is optimal.
        if let Some(&solved) = children.iter().find(|&&child| self.space.is_solved(child)) {
            return Some(Outcome::Solved(self.path(id, solved)));
        }
        if let Err(limit) = self.reserve(count) {
            return Some(Outcome::Limit { at_least: self.bound, limit });
        }
        self.work += 60 * count as u64;
        for child in 0..count {
            self.offer(self.expander.successors()[child], id, node.moves + 1);
        }
        None
    }

    /// Searches on until there is an answer, or until [`Self::work`] reaches `most_work`.
    pub fn run(&mut self, most_work: u64, watch: Watcher) -> Outcome<Vec<Bits<K>>> {
        let mut report = self.work() + WORK_PER_REPORT;
        while self.work() < most_work {
            if let Some(outcome) = self.advance() {
                return outcome;
            }
            if self.work() >= report {
                report += WORK_PER_REPORT;
                if !watch(self.progress()) {
                    return Outcome::Limit { at_least: self.bound, limit: Limit::Stopped };
                }
            }
        }
        Outcome::Limit { at_least: self.bound, limit: Limit::Work }
    }

    /// Makes sure that `more` nodes fit the index and the limits.
    fn reserve(&mut self, more: usize) -> Result<(), Limit> {
        self.limits.check(self.count.into())?;
        let nodes = self.count as usize + more;
        let mut slots = self.index.len();
        if nodes > slots / 4 * 3 {
            // The largest index that leaves memory for the nodes that would fill it.
            let largest = self.limits.max_memory / self.bytes(3, 4) * 4;
            slots = largest.min(4 * nodes as u64) as usize;
        }
        if nodes > slots / 4 * 3
            || self.bytes(nodes, slots) > self.limits.max_memory
            || nodes >= NO_NODE as usize
        {
            return Err(Limit::Memory);
        }
        if slots != self.index.len() {
            self.index = TableMemory::default();
            self.index = TableMemory::zeroed(slots);
            for (id, node) in (0..)
                .zip(self.nodes.iter().flatten())
                .filter(|(_, node)| node.expansion != Expansion::Superseded)
            {
                let hash = node.key.hash();
                let mut slot = hash_to_range(hash, slots);
                while self.index[slot] != 0 {
                    slot = if slot + 1 == slots { 0 } else { slot + 1 };
                }
                self.index[slot] = entry(hash, id);
            }
        }
        Ok(())
    }

    /// Pushes `key` on the open list, unless it has been reached in as few moves before.
    fn offer(&mut self, key: Bits<K>, parent: u32, moves: u32) {
        let hash = key.hash();
        let mut slot = hash_to_range(hash, self.index.len());
        while let taken @ 1.. = self.index[slot] {
            if taken >> 32 == entry(hash, 0) >> 32 {
                let known = self.node(taken as u32 - 1);
                if known.key == key {
                    if known.moves <= moves {
                        return;
                    }
                    known.expansion = Expansion::Superseded;
                    break;
                }
            }
            slot = if slot + 1 == self.index.len() { 0 } else { slot + 1 };
        }
        self.index[slot] = entry(hash, self.count);
        if self.count as usize / NODES_PER_CHUNK == self.nodes.len() {
            self.nodes.push(Vec::with_capacity(if self.count == 0 { 64 } else { NODES_PER_CHUNK }));
        }
        let below = std::mem::replace(&mut self.now, self.count);
        self.nodes[self.count as usize / NODES_PER_CHUNK].push(Node {
            key,
            parent,
            below,
            moves,
            expansion: Expansion::NotStarted,
        });
        self.count += 1;
    }

    fn path(&mut self, mut id: u32, solved: Bits<K>) -> Vec<Bits<K>> {
        let mut path = vec![solved];
        while id != NO_NODE {
            let node = self.node(id);
            path.push(node.key);
            id = node.parent;
        }
        path.reverse();
        path
    }
}

/// The entries from `16 * word` on as a mask for the expander, which has four directions for each.
pub(super) fn direction_masks(entries: EntrySet, word: usize) -> u64 {
    (16 * word..16 * word + 16)
        .rev()
        .fold(0, |all, entry| all << 4 | (15 * u64::from(has(entries, entry))))
}

fn entry(hash: u64, id: u32) -> u64 {
    (hash >> 8) << 32 | u64::from(id + 1)
}

//! The positions that a search has found, and how it came to each.

use super::moves::Step;
use super::space::{GONE, Spot};
use crate::bits::hash_to_range;
use crate::{Limit, Limits};

/// A position, less its spots.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub parent: u32,
    /// What led here from the parent.
    pub last: Step,
    /// Whether that, or a move that it forced, was a door move.
    pub follows_a_door_move: bool,
    pub detours: u32,
    /// Whether a shorter way to the same position has been found since.
    pub is_stale: bool,
    pub hash: u64,
}

pub(super) struct Store<'a> {
    classes: &'a [u8],
    pub nodes: Vec<Node>,
    /// Those of each node in turn.
    spots: Vec<Spot>,
    /// An open-addressing table of the nodes' indices, at most half full.
    slots: Vec<u32>,
}

const EMPTY: u32 = u32::MAX;

/// What a piece adds to its position's hash. The sum is the same if like pieces change places.
#[inline(always)]
pub(super) fn hash_of(class: u8, spot: Spot) -> u64 {
    let mixed = (u64::from(class) << 16 | u64::from(spot)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl<'a> Store<'a> {
    /// The most nodes that it can number.
    const MAX_NODES: usize = EMPTY as usize / 2;

    pub fn new(classes: &'a [u8]) -> Self {
        const USUAL: usize = 128;
        let spots = Vec::with_capacity(USUAL * classes.len());
        Self { classes, nodes: Vec::with_capacity(USUAL), spots, slots: vec![EMPTY; 2 * USUAL] }
    }

    /// What a node takes, with its share of the table while that grows.
    fn bytes_a_node(&self) -> usize {
        size_of::<Node>() + self.classes.len() * size_of::<Spot>() + 6 * size_of::<u32>()
    }

    pub fn hash(&self, at: &[Spot]) -> u64 {
        let parts = self.classes.iter().zip(at).map(|(&class, &spot)| hash_of(class, spot));
        parts.fold(0, u64::wrapping_add)
    }

    pub fn spots(&self, node: u32) -> &[Spot] {
        &self.spots[node as usize * self.classes.len()..][..self.classes.len()]
    }

    /// Adds the position `at` which a search starts, as node 0.
    pub fn start(&mut self, at: &[Spot]) {
        let (last, hash) = (Step::detour(0, 0), self.hash(at));
        let root =
            Node { parent: 0, last, follows_a_door_move: true, detours: 0, is_stale: false, hash };
        self.add(root, at);
    }

    /// The node of the position `at`, to which `last` and the moves that it forces lead from `parent`.
    pub fn child(&self, parent: u32, last: Step, at: &[Spot]) -> Node {
        let detours = self.nodes[parent as usize].detours + u32::from(!last.is_door_move);
        Node {
            parent,
            last,
            follows_a_door_move: true,
            detours,
            is_stale: false,
            hash: self.hash(at),
        }
    }

    /// The index of the position `at` that `node` has, which is added if it is new.
    pub fn number(&mut self, node: Node, at: &[Spot]) -> u32 {
        match self.slots[self.slot_of(node.hash, at)] {
            EMPTY => self.add(node, at).expect("the position is new"),
            known => known,
        }
    }

    /// Whether the position `at`, which has this `hash`, is known in at most so many `detours`.
    #[inline(always)]
    pub fn has(&self, hash: u64, at: &[Spot], detours: u32) -> bool {
        let known = self.slots[self.slot_of(hash, at)];
        known != EMPTY && self.nodes[known as usize].detours <= detours
    }

    /// Whether a search may go on that has found so many `positions`, and holds these nodes and so
    /// many `more_bytes`. Gives its memory.
    pub fn check(&self, limits: &Limits, positions: u64, more_bytes: usize) -> Result<u64, Limit> {
        let nodes = self.nodes.len() as u64;
        // A vector that has just grown has as much room again.
        let memory = 2 * (nodes * self.bytes_a_node() as u64 + more_bytes as u64);
        limits.check(positions)?;
        let fits = memory <= limits.max_memory && nodes <= Self::MAX_NODES as u64;
        if fits { Ok(memory) } else { Err(Limit::Memory) }
    }

    /// The slot that holds the position `at`, or the empty one where it belongs.
    #[inline(always)]
    fn slot_of(&self, hash: u64, at: &[Spot]) -> usize {
        let mut slot = hash_to_range(hash, self.slots.len());
        loop {
            let known = self.slots[slot];
            if known == EMPTY
                || self.nodes[known as usize].hash == hash && self.is_same(self.spots(known), at)
            {
                return slot;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    /// Adds a node and gives its index, unless its position is known in as few detours.
    #[inline]
    pub fn add(&mut self, node: Node, at: &[Spot]) -> Option<u32> {
        let slot = self.slot_of(node.hash, at);
        if self.slots[slot] != EMPTY {
            let known = &mut self.nodes[self.slots[slot] as usize];
            if known.detours <= node.detours {
                return None;
            }
            known.is_stale = true;
        }
        let index = self.nodes.len() as u32;
        self.slots[slot] = index;
        self.nodes.push(node);
        self.spots.extend_from_slice(at);
        if 2 * self.nodes.len() > self.slots.len() {
            self.grow();
        }
        Some(index)
    }

    /// The steps from the first node to this one.
    pub fn way_to(&self, node: u32) -> Vec<Step> {
        let line = std::iter::successors(Some(node), |&it| Some(self.nodes[it as usize].parent));
        let mut way =
            Vec::from_iter(line.take_while(|&it| it != 0).map(|it| self.nodes[it as usize].last));
        way.reverse();
        way
    }

    /// Whether two positions differ at most by like pieces changing places.
    fn is_same(&self, one: &[Spot], other: &[Spot]) -> bool {
        let pieces = |at| self.classes.iter().zip(at).filter(|it: &(_, &Spot)| *it.1 != GONE);
        one == other
            || pieces(one).count() == pieces(other).count()
                && pieces(one).all(|piece| pieces(other).any(|it| it == piece))
    }

    fn grow(&mut self) {
        self.slots = vec![EMPTY; 2 * self.slots.len()];
        for (index, node) in (0..).zip(&self.nodes).filter(|(_, node)| !node.is_stale) {
            let mut slot = hash_to_range(node.hash, self.slots.len());
            while self.slots[slot] != EMPTY {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = index;
        }
    }
}

//! The positions that a search has found, and how it came to each.

use super::space::{Corner, GONE};
use crate::bits::hash_to_range;

/// One detour: a piece, and where it goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Detour {
    pub piece: u8,
    pub to: Corner,
}

/// A position, less its corners.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub parent: u32,
    /// What led here from the parent.
    pub last: Detour,
    /// Whether some piece left after that.
    pub follows_an_exit: bool,
    pub detours: u32,
    /// Whether a shorter way to the same position has been found since.
    pub is_stale: bool,
    pub hash: u64,
}

pub(super) struct Store<'a> {
    classes: &'a [u8],
    pub nodes: Vec<Node>,
    /// Those of each node in turn.
    corners: Vec<Corner>,
    /// An open-addressing table of the nodes' indices, at most half full.
    slots: Vec<u32>,
}

const EMPTY: u32 = u32::MAX;

/// What a piece adds to its position's hash. The sum is the same if like pieces change places.
#[inline(always)]
pub(super) fn hash_of(class: u8, corner: Corner) -> u64 {
    let mixed = (u64::from(class) << 16 | u64::from(corner)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl<'a> Store<'a> {
    /// The most nodes that it can number.
    pub const MAX_NODES: usize = EMPTY as usize / 2;

    pub fn new(classes: &'a [u8]) -> Self {
        const USUAL: usize = 128;
        let corners = Vec::with_capacity(USUAL * classes.len());
        Self { classes, nodes: Vec::with_capacity(USUAL), corners, slots: vec![EMPTY; 2 * USUAL] }
    }

    /// What a node takes, with its share of the table while that grows.
    pub fn bytes_a_node(&self) -> usize {
        size_of::<Node>() + self.classes.len() * size_of::<Corner>() + 6 * size_of::<u32>()
    }

    pub fn hash(&self, at: &[Corner]) -> u64 {
        let parts = self.classes.iter().zip(at).map(|(&class, &corner)| hash_of(class, corner));
        parts.fold(0, u64::wrapping_add)
    }

    pub fn corners(&self, node: u32) -> &[Corner] {
        &self.corners[node as usize * self.classes.len()..][..self.classes.len()]
    }

    /// Adds a node and gives its index, unless its position is known in as few detours.
    #[inline]
    pub fn add(&mut self, node: Node, at: &[Corner]) -> Option<u32> {
        let mut slot = hash_to_range(node.hash, self.slots.len());
        while self.slots[slot] != EMPTY {
            let known = self.slots[slot];
            if self.nodes[known as usize].hash == node.hash && self.is_same(self.corners(known), at)
            {
                let known = &mut self.nodes[known as usize];
                if known.detours <= node.detours {
                    return None;
                }
                known.is_stale = true;
                break;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        let index = self.nodes.len() as u32;
        self.slots[slot] = index;
        self.nodes.push(node);
        self.corners.extend_from_slice(at);
        if 2 * self.nodes.len() > self.slots.len() {
            self.grow();
        }
        Some(index)
    }

    /// The detours from the first node to this one.
    pub fn way_to(&self, node: u32) -> Vec<Detour> {
        let line = std::iter::successors(Some(node), |&it| Some(self.nodes[it as usize].parent));
        let mut way =
            Vec::from_iter(line.take_while(|&it| it != 0).map(|it| self.nodes[it as usize].last));
        way.reverse();
        way
    }

    /// Whether two positions differ at most by like pieces changing places.
    fn is_same(&self, one: &[Corner], other: &[Corner]) -> bool {
        let pieces = |at| self.classes.iter().zip(at).filter(|it: &(_, &Corner)| *it.1 != GONE);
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

//! Numbers for positions, in the order in which they are met.

use super::position::Position;
use crate::bits::hash_to_range;

const FREE: u32 = u32::MAX;

/// Positions, with an open-addressing table of their numbers that is at most half full.
pub(super) struct Numbering<const K: usize> {
    pub positions: Vec<Position<K>>,
    slots: Vec<u32>,
}

impl<const K: usize> Numbering<K> {
    pub fn new() -> Self {
        Self { positions: Vec::with_capacity(128), slots: vec![FREE; 512] }
    }

    /// That of `position`, which gets the next if it is new.
    #[inline(always)]
    pub fn number(&mut self, position: Position<K>) -> u32 {
        let slot = self.slot(position);
        if self.slots[slot] != FREE {
            return self.slots[slot];
        }
        self.slots[slot] = self.positions.len() as u32;
        self.positions.push(position);
        if 2 * self.positions.len() > self.slots.len() {
            self.slots = vec![FREE; 4 * self.slots.len()];
            for number in 0..self.positions.len() {
                let slot = self.slot(self.positions[number]);
                self.slots[slot] = number as u32;
            }
        }
        self.positions.len() as u32 - 1
    }

    /// The slot that has `position`, or else should.
    #[inline(always)]
    fn slot(&self, position: Position<K>) -> usize {
        let mut slot = hash_to_range(position.key().hash(), self.slots.len());
        while self.positions.get(self.slots[slot] as usize).is_some_and(|&it| it != position) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

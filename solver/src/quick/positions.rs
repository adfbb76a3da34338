//! A set of positions that numbers them as they come.

use crate::bits::{hash_to_range, hash_words};

pub(super) struct Positions {
    /// The words of one position.
    width: usize,
    words: Vec<u64>,
    /// A hash table with open addressing. A slot is a position's number plus one, or zero.
    slots: Vec<u32>,
    len: usize,
}

impl Positions {
    pub fn new(width: usize) -> Self {
        Self { width, words: Vec::new(), slots: vec![0; 16], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, number: usize) -> &[u64] {
        &self.words[number * self.width..][..self.width]
    }

    /// What it holds, or will once it has grown; with a few words that its owner keeps for each.
    pub fn bytes(&self) -> usize {
        self.len * (16 * self.width + 48)
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.slots.fill(0);
        self.len = 0;
    }

    pub fn contains(&self, position: &[u64]) -> bool {
        self.slots[self.slot_of(position)] != 0
    }

    /// The number of `position`, and whether it is new.
    pub fn insert(&mut self, position: &[u64]) -> (usize, bool) {
        if 2 * self.len >= self.slots.len() {
            self.slots = vec![0; 2 * self.slots.len()];
            for number in 0..self.len {
                let slot = self.slot_of(self.get(number));
                self.slots[slot] = number as u32 + 1;
            }
        }
        let slot = self.slot_of(position);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.words.extend_from_slice(position);
            self.len += 1;
            self.slots[slot] = self.len as u32;
        }
        (self.slots[slot] as usize - 1, is_new)
    }

    /// The positions from number 0 to `last`, by their `parents`.
    pub fn line_to(&self, last: usize, parents: &[u32]) -> super::Line {
        let parent = |&number: &usize| (number > 0).then(|| parents[number] as usize);
        let numbers = Vec::from_iter(std::iter::successors(Some(last), parent));
        numbers.iter().rev().map(|&number| self.get(number).into()).collect()
    }

    /// The slot that holds `position`, or else the one that would.
    fn slot_of(&self, position: &[u64]) -> usize {
        let mut slot = hash_to_range(hash_words(position), self.slots.len());
        while self.slots[slot] != 0 && self.get(self.slots[slot] as usize - 1) != position {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

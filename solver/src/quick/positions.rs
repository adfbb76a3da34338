//! A set of positions that numbers them as they come.

use crate::bits::{hash_to_range, hash_words};

pub(super) struct Positions {
    /// The words of one position.
    width: usize,
    words: Vec<u64>,
    /// A hash table with open addressing.
    slots: Vec<Slot>,
    len: usize,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// A position's number plus one, or zero.
    number: u32,
    /// The high half of its hash, which spares a look at most other positions.
    hash: u32,
}

/// A position, with its hash.
#[derive(Clone, Copy)]
pub(super) struct Hashed<'a>(&'a [u64], u32);

impl<'a> From<&'a [u64]> for Hashed<'a> {
    #[inline]
    fn from(position: &'a [u64]) -> Self {
        Self(position, (hash_words(position) >> 32) as u32)
    }
}

impl Positions {
    pub fn new(width: usize) -> Self {
        Self { width, words: Vec::new(), slots: vec![Slot::default(); 16], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, number: usize) -> &[u64] {
        &self.words[number * self.width..][..self.width]
    }

    /// What it holds, or will once it has grown; with a few words that its owner keeps for each.
    pub fn bytes(&self) -> usize {
        self.len * (16 * self.width + 64)
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.slots.fill(Slot::default());
        self.len = 0;
    }

    #[inline]
    pub fn contains(&self, position: Hashed) -> bool {
        self.slots[self.slot_of(position)].number != 0
    }

    /// The number of `position`, and whether it is new.
    #[inline]
    pub fn insert<'a>(&mut self, position: impl Into<Hashed<'a>>) -> (usize, bool) {
        if 2 * self.len >= self.slots.len() {
            self.grow();
        }
        let position = position.into();
        let slot = self.slot_of(position);
        let is_new = self.slots[slot].number == 0;
        if is_new {
            self.words.extend_from_slice(position.0);
            self.len += 1;
            self.slots[slot] = Slot { number: self.len as u32, hash: position.1 };
        }
        (self.slots[slot].number as usize - 1, is_new)
    }

    /// The positions from number 0 to `last`, by their `parents`.
    pub fn line_to(&self, last: usize, parents: &[u32]) -> super::Line {
        let parent = |&number: &usize| (number > 0).then(|| parents[number] as usize);
        let numbers = Vec::from_iter(std::iter::successors(Some(last), parent));
        numbers.iter().rev().map(|&number| self.get(number).into()).collect()
    }

    /// The slot that holds `position`, or else the one that would.
    #[inline]
    fn slot_of(&self, Hashed(position, hash): Hashed) -> usize {
        self.probe(hash, |it| it.hash == hash && self.get(it.number as usize - 1) == position)
    }

    /// The first slot for this `hash` that is empty or `is_wanted`.
    #[inline]
    fn probe(&self, hash: u32, is_wanted: impl Fn(Slot) -> bool) -> usize {
        let mut slot = hash_to_range(u64::from(hash) << 32, self.slots.len());
        while self.slots[slot].number != 0 && !is_wanted(self.slots[slot]) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let twice = vec![Slot::default(); 2 * self.slots.len()];
        for old in std::mem::replace(&mut self.slots, twice).into_iter().filter(|it| it.number != 0)
        {
            let slot = self.probe(old.hash, |_| false);
            self.slots[slot] = old;
        }
    }
}

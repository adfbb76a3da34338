//! A hash table of the groups of a `grouped` search, each in one cache line.

use crate::bits::{Bits, hash_to_range};
use crate::key_set::prefetch;
use crate::table_memory::TableMemory;

/// A key of one or two words, then a word that is unused, a number, and four words of places.
type Slot = [u64; 8];

/// Open addressing with linear probing. A slot of zeros is empty, so no key may be zero.
#[derive(Default)]
pub(super) struct GroupTable<const K: usize> {
    words: TableMemory,
    len: usize,
}

impl<const K: usize> GroupTable<K> {
    fn slots(&self) -> usize {
        self.words.len() / 8
    }

    /// The slots that it needs for so many `more` groups, which leave it at most half full.
    fn slots_for(&self, more: usize) -> usize {
        match 2 * (self.len + more) {
            needed if needed <= self.slots() => self.slots(),
            needed if needed < 1 << 18 => 4 * needed,
            needed => 2 * needed,
        }
    }

    /// The most memory that it holds while it makes room for so many `more`.
    pub fn bytes_for(&self, more: usize) -> u64 {
        let (now, then) = (self.slots() as u64, self.slots_for(more) as u64);
        size_of::<Slot>() as u64 * if then == now { now } else { now + then }
    }

    pub fn reserve(&mut self, more: usize) {
        let slots = self.slots_for(more);
        if slots > self.slots() {
            let old = std::mem::replace(&mut self.words, TableMemory::zeroed(8 * slots));
            for slot in old.as_chunks::<8>().0.iter().filter(|slot| slot[0] != 0) {
                *self.slot(Bits(std::array::from_fn(|word| slot[word]))) = *slot;
            }
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Bits<K>) {
        prefetch(self.words.as_ptr().wrapping_add(8 * hash_to_range(key.hash(), self.slots())));
    }

    /// The number and the places of a group, which are zeros if it is new. It must have room.
    #[inline(always)]
    pub fn entry(&mut self, key: Bits<K>) -> (&mut u64, &mut [u64; 4]) {
        let index = self.index(key);
        let slot = &mut self.words.as_chunks_mut::<8>().0[index];
        self.len += usize::from(slot[0] == 0);
        slot[..K].copy_from_slice(&key.0);
        let (head, places) = slot.split_last_chunk_mut().expect("a slot has four words and more");
        (&mut head[3], places)
    }

    fn slot(&mut self, key: Bits<K>) -> &mut Slot {
        let index = self.index(key);
        &mut self.words.as_chunks_mut().0[index]
    }

    /// The slot that has `key`, or else should.
    #[inline(always)]
    fn index(&self, key: Bits<K>) -> usize {
        let slots = self.words.as_chunks::<8>().0;
        let mut index = hash_to_range(key.hash(), slots.len());
        while slots[index][0] != 0 && slots[index][..K] != key.0 {
            index = if index + 1 == slots.len() { 0 } else { index + 1 };
        }
        index
    }
}

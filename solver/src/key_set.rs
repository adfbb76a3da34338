//! A hash set of keys that never grows by itself, so that its owner can budget every byte.

use crate::bits::{Bits, hash_to_range};
use crate::table_memory::TableMemory;

/// The most keys that are inserted at once.
pub(crate) const INSERT_BATCH: usize = 64;

/// Open addressing with linear probing. A slot of zeros is empty, so no key may be zero, and the
/// owner must always leave a slot free.
#[derive(Default)]
pub(crate) struct KeySet<const K: usize> {
    words: TableMemory,
}

impl<const K: usize> KeySet<K> {
    /// Forgets every key and takes a new size. The old and the new slots are never held together.
    pub fn reset(&mut self, slots: usize) {
        if slots == self.slots() {
            return self.words.fill(0);
        }
        self.words = TableMemory::default();
        self.words = TableMemory::zeroed(slots * K);
    }

    pub fn slots(&self) -> usize {
        self.words.len() / K
    }

    /// Adds up to [`INSERT_BATCH`] keys, and says of each whether it is new.
    ///
    /// All their slots are prefetched before any is used, so that the cache misses overlap. Whether
    /// a key is new is unpredictable, so nothing branches on it.
    #[inline(always)]
    pub fn insert(&mut self, keys: impl Iterator<Item = Bits<K>> + Clone) -> [bool; INSERT_BATCH] {
        let (slots, _) = self.words.as_chunks_mut::<K>();
        let mut homes = [0; INSERT_BATCH];
        for (home, key) in homes.iter_mut().zip(keys.clone()) {
            *home = hash_to_range(key.hash(), slots.len());
            prefetch(slots.as_ptr().wrapping_add(*home));
        }
        let mut fresh = [false; INSERT_BATCH];
        for ((fresh, &(mut index)), key) in fresh.iter_mut().zip(&homes).zip(keys) {
            loop {
                let slot = &mut slots[index];
                let differs = (Bits(*slot) ^ key).0.iter().fold(0, |any, word| any | word);
                let taken = slot[0];
                if differs.min(taken) == 0 {
                    (*slot, *fresh) = (key.0, taken == 0);
                    break;
                }
                index = if index + 1 == slots.len() { 0 } else { index + 1 };
            }
        }
        fresh
    }
}

/// Starts loading what will soon be needed. Large searches take half as long with it.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: a prefetch is only a hint, and every x86-64 processor has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nearly_full_set_tells_new_keys_from_old() {
        let mut set = KeySet::<2>::default();
        set.reset(101);
        let keys = |numbers: std::ops::Range<u64>| numbers.map(|n| Bits([1, n]));
        assert_eq!(set.insert(keys(0..64)), [true; INSERT_BATCH]);
        assert_eq!(set.insert(keys(36..100)), std::array::from_fn(|index| index >= 28));
        set.reset(101);
        assert!(set.insert(keys(0..1))[0]);
    }
}

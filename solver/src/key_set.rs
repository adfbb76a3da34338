//! A hash set of keys that never grows by itself, so that its owner can budget every byte.

use crate::bits::{Bits, scale};

/// Open addressing with linear probing. A slot of zeros is empty, so no key may be zero, and the
/// owner must always leave a slot free.
#[derive(Default)]
pub(crate) struct KeySet<const K: usize> {
    slots: Vec<Bits<K>>,
}

impl<const K: usize> KeySet<K> {
    /// Forgets every key and takes a new size. The old and the new slots are never held together.
    pub fn reset(&mut self, slots: usize) {
        if self.slots.capacity() != slots {
            self.slots = Vec::new();
            self.slots.reserve_exact(slots);
        }
        self.slots.clear();
        self.slots.resize(slots, Bits::ZERO);
    }

    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    /// Adds `key`, and says whether it is new.
    ///
    /// Whether a key is new is a coin toss to the processor, so nothing here branches on it.
    #[inline(always)]
    pub fn insert(&mut self, key: Bits<K>) -> bool {
        let mut index = scale(key.scramble(), self.slots.len());
        loop {
            let slot = &mut self.slots[index];
            let differs = slot.zip(key, |a, b| a ^ b).0.iter().fold(0, |any, word| any | word);
            let taken = slot.0[0];
            if differs.min(taken) == 0 {
                *slot = key;
                return taken == 0;
            }
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
    }

    /// Starts loading the slot of a key that will soon be inserted.
    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
    pub fn prefetch(&self, key: Bits<K>) {
        let slot = self.slots.as_ptr().wrapping_add(scale(key.scramble(), self.slots.len()));
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: a prefetch is only a hint, and every x86-64 processor has SSE.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(slot.cast());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nearly_full_set_tells_new_keys_from_old() {
        let mut set = KeySet::<2>::default();
        set.reset(101);
        assert!((0..100).all(|n| set.insert(Bits([1, n]))));
        assert!((0..100).all(|n| !set.insert(Bits([1, n]))));
        set.reset(101);
        assert!(set.insert(Bits([1, 0])));
    }
}

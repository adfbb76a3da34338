//! Count-based novelty: how often a search has met each feature of a position.
//!
//! On a crowded board the distance to the goal says little, since it stays the same for many moves.
//! A beam that went by it alone would fill with small variations of one arrangement. Preferring
//! what is rare keeps it varied.

use crate::bits::{hash_to_range, hash_words};

/// Features share counters at random, which only blurs the counts.
pub(crate) struct Tally(Vec<u16>);

impl Tally {
    pub(super) fn new(counters: usize) -> Self {
        Self(vec![0; counters])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    /// Counts one more `feature` of some `kind`. Gives about sixteen times the logarithm of its count,
    /// which is 0 for a new one.
    #[inline]
    pub fn count(&mut self, kind: u64, feature: &[u64]) -> u32 {
        let slot = hash_to_range(hash_words(&[kind, hash_words(feature)]), self.0.len());
        self.0[slot] = self.0[slot].saturating_add(1);
        let count = u32::from(self.0[slot]);
        16 * count.ilog2() + ((16 * count) >> count.ilog2()) - 16
    }
}

//! All of the generator's randomness.
//!
//! Only ChaCha's stream is the same in every release of its crate; rand may change how it turns a
//! stream into ranges and choices. Those few lines are therefore here, pinned by a golden test.

use std::ops::RangeInclusive;

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

/// A seeded stream of random numbers.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// A stream of its own for each `seed` and `path`, such as batch, chapter, slot and round.
    pub fn new(seed: &str, path: [usize; 4]) -> Self {
        let mut hash = Sha256::new();
        path.iter().for_each(|&part| hash.update((part as u64).to_le_bytes()));
        hash.update(seed);
        Self(ChaCha8Rng::from_seed(hash.finalize().into()))
    }

    /// A stream that goes its own way from here.
    pub fn fork(&mut self) -> Self {
        let mut seed = [0; 32];
        self.0.fill_bytes(&mut seed);
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// Such a stream, with this one left where it is.
    pub fn aside(&self) -> Self {
        Self(self.0.clone()).fork()
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `end`, or 0 if there is none.
    pub fn below(&mut self, end: usize) -> usize {
        ((u128::from(self.0.next_u64()) * end as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included; `low` if that is the greater.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below((high + 1).saturating_sub(low))
    }

    /// Any of `counts`, but no more than `sensible` unless they start above that.
    pub fn within(&mut self, counts: &RangeInclusive<usize>, sensible: usize) -> usize {
        self.between(*counts.start(), sensible.min(*counts.end()))
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, from: &'a [T]) -> Option<&'a T> {
        from.get(self.below(from.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }

    /// An index into `weights`, as likely as its weight; `None` if all are 0.
    pub fn weighted(&mut self, weights: &[usize]) -> Option<usize> {
        let mut roll = self.below(weights.iter().sum());
        weights
            .iter()
            .position(|&weight| roll.checked_sub(weight).map(|rest| roll = rest).is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_rolls() {
        let mut dice = Dice::new("42", [0, 1, 2, 3]);
        let rolls = (dice.below(1_000_000), dice.between(10, 99), dice.weighted(&[5, 0, 7, 9]));
        assert_eq!(rolls, (713289, 68, Some(3)));
    }

    #[test]
    fn weights_are_followed() {
        let mut dice = Dice::new("weights", [0; 4]);
        let mut counts = [0; 3];
        (0..4000).for_each(|_| counts[dice.weighted(&[1, 0, 3]).unwrap()] += 1);
        assert!((900..1100).contains(&counts[0]) && counts[1] == 0, "{counts:?}");
        assert_eq!(dice.weighted(&[0, 0]), None);
    }
}

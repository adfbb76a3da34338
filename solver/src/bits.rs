//! Bit sets whose width is fixed when the search is compiled.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// `64 * N` bits. With `N` known, each operation compiles to `N` instructions and no loop.
#[derive(Clone, Copy, Debug, PartialOrd, Ord, Eq)]
pub(crate) struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const ZERO: Self = Self([0; N]);

    #[inline(always)]
    pub fn bit(index: usize) -> Self {
        let mut bits = Self::ZERO;
        bits.0[index / 64] = 1 << (index % 64);
        bits
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_zero()
    }

    #[inline(always)]
    pub fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }

    /// Shifted toward the higher bits; `by` is 1 to 63.
    #[inline(always)]
    pub fn shifted_up(self, by: u32) -> Self {
        Self(std::array::from_fn(|word| {
            let carried = if word > 0 { self.0[word - 1] >> (64 - by) } else { 0 };
            self.0[word] << by | carried
        }))
    }

    /// Shifted toward the lower bits; `by` is 1 to 63.
    #[inline(always)]
    pub fn shifted_down(self, by: u32) -> Self {
        Self(std::array::from_fn(|word| {
            let carried = if word + 1 < N { self.0[word + 1] << (64 - by) } else { 0 };
            self.0[word] >> by | carried
        }))
    }

    /// A hash whose high bits are well mixed.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        self.0.iter().fold(0, |hash: u64, word| {
            let word = hash.rotate_left(29) ^ word;
            (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

impl<const N: usize> PartialEq for Bits<N> {
    /// Takes one branch in all, where a derived comparison takes one for each word.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.zip(*other, |a, b| a ^ b).is_zero()
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const N: usize> BitOrAssign for Bits<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// A number below `range`, from the high bits of `hash`.
#[inline(always)]
pub(crate) fn hash_to_range(hash: u64, range: usize) -> usize {
    ((u128::from(hash) * range as u128) >> 64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_carry_between_words() {
        assert_eq!(Bits::<3>::bit(60).shifted_up(9), Bits::bit(69));
        assert_eq!(Bits::<3>::bit(130).shifted_down(32), Bits::bit(98));
        assert!(Bits::<2>::bit(127).shifted_up(1).is_zero());
    }
}

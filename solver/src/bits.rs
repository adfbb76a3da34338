//! Bit sets whose width is fixed when the search is compiled.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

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

    /// `words` must be `N`.
    #[inline(always)]
    pub fn from_words(words: &[u64]) -> Self {
        Self(std::array::from_fn(|word| words[word]))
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

    /// Shifted toward the higher bits, by any number below the width.
    #[inline(always)]
    pub fn shifted_far_up(self, by: usize) -> Self {
        if N == 2 {
            return self.as_one_number(|it| it << by);
        }
        let (words, bits) = if N == 1 { (0, by) } else { (by / 64, by % 64) };
        let at = |word: usize| self.0.get(word.wrapping_sub(words)).copied().unwrap_or(0);
        Self(std::array::from_fn(|word| {
            let carried = if word > 0 { at(word - 1) >> 1 >> (63 - bits) } else { 0 };
            at(word) << bits | carried
        }))
    }

    /// Shifted toward the lower bits, by any number below the width.
    #[inline(always)]
    pub fn shifted_far_down(self, by: usize) -> Self {
        if N == 2 {
            return self.as_one_number(|it| it >> by);
        }
        let (words, bits) = if N == 1 { (0, by) } else { (by / 64, by % 64) };
        let at = |word: usize| self.0.get(word + words).copied().unwrap_or(0);
        Self(std::array::from_fn(|word| at(word) >> bits | at(word + 1) << 1 << (63 - bits)))
    }

    /// Changes two words as one number, which keeps them in registers where indexing would not.
    #[inline(always)]
    fn as_one_number(self, change: impl Fn(u128) -> u128) -> Self {
        let number = change(u128::from(self.0[0]) | u128::from(self.0[N - 1]) << 64);
        Self(std::array::from_fn(|word| (number >> (64 * (word % 2))) as u64))
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The indices of the bits that are set, rising.
    #[inline(always)]
    pub fn ones(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        hash_words(&self.0)
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::ZERO, |bits, index| bits | Self::bit(index))
    }
}

impl<const N: usize> PartialEq for Bits<N> {
    /// Takes one branch in all, where a derived comparison takes one for each word.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_zero()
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

impl<const N: usize> BitXor for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// A hash whose high bits are well mixed.
#[inline(always)]
pub(crate) fn hash_words(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash: u64, word| {
        let word = hash.rotate_left(29) ^ word;
        (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

/// Adds `numbers` to `words`, four to a word.
pub(crate) fn pack_u16(numbers: &[u16], words: &mut Vec<u64>) {
    let word = |four: &[u16]| four.iter().rfold(0, |word, &it| word << 16 | u64::from(it));
    words.extend(numbers.chunks(4).map(word));
}

/// The number at `index` of those that [`pack_u16`] has packed.
#[inline(always)]
pub(crate) fn u16_at(words: &[u64], index: usize) -> u16 {
    (words[index / 4] >> (index % 4 * 16)) as u16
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
        for (from, by) in [(3, 0), (63, 1), (5, 64), (60, 130)] {
            let (low, high) = (Bits::<3>::bit(from), Bits::bit(from + by));
            assert_eq!((low.shifted_far_up(by), high.shifted_far_down(by)), (high, low));
            assert_eq!(Vec::from_iter((high | Bits::bit(1)).ones()), [1, from + by]);
        }
    }
}

//! Where the pieces are.

use std::ops::Range;

use wide::i16x8;

use super::floor::{Corner, GONE};
use crate::bits::Bits;

/// The corner of each of up to `4 * K` pieces, in the order of a `Space`. Like pieces are
/// interchangeable, so a position that is stored has theirs sorted.
#[derive(Clone, Copy)]
pub(super) struct Position<const K: usize>([[Corner; 4]; K]);

impl<const K: usize> Position<K> {
    pub fn of(corners: impl IntoIterator<Item = Corner>) -> Self {
        let mut position = Self([[GONE; 4]; K]);
        position.iter_mut().zip(corners).for_each(|(own, corner)| *own = corner);
        position
    }

    /// Lifts off the piece that has these `masks`.
    #[inline(always)]
    pub fn without(&self, masks: &[Masks]) -> Vacancy<K> {
        let own = self.key();
        let (below, above) = (own.shifted_up(16), own.shifted_down(16));
        let mut vacancy = Vacancy { lowest: own.0, highest: own.0 };
        for (word, masks) in masks.iter().enumerate().take(K) {
            vacancy.lowest[word] =
                own.0[word] & !masks.up_to | below.0[word] & masks.up_to & !masks.first;
            vacancy.highest[word] =
                own.0[word] & !masks.from | above.0[word] & masks.from | masks.last;
        }
        vacancy
    }

    /// No corner is 0, so neither is this.
    #[inline(always)]
    pub fn key(self) -> Bits<K> {
        // Not a cast, which would make hashes, and so seeds, depend on the byte order.
        let mut key = Bits::ZERO;
        for (word, four) in key.0.iter_mut().zip(self.0) {
            let [a, b, c, d] = four;
            *word = u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48;
        }
        key
    }
}

/// The bits of one word of a key that belong to some piece and to those like it.
pub(super) struct Masks {
    /// Those of the first and of the last of them.
    first: u64,
    last: u64,
    /// Those up to the piece, and from it on.
    up_to: u64,
    from: u64,
}

impl Masks {
    /// Those of each word, for a `piece` that is one of those that are `alike`.
    pub fn of(piece: usize, alike: &Range<usize>) -> Vec<Self> {
        let of_word = |word: usize| {
            let bits = |pieces: Range<usize>| {
                pieces
                    .filter(|it| it / 4 == word)
                    .map(|it| u64::from(GONE) << (16 * (it % 4)))
                    .sum()
            };
            Self {
                first: bits(alike.start..alike.start + 1),
                last: bits(alike.end - 1..alike.end),
                up_to: bits(alike.start..piece + 1),
                from: bits(piece..alike.end),
            }
        };
        (0..alike.end.div_ceil(4)).map(of_word).collect()
    }
}

/// A sorted position with one piece lifted off.
///
/// Wherever it is put down, each place in the sorted list gets the new corner, or else the old one
/// just below or above. That is one clamp for each, which takes two vector instructions in all.
pub(super) struct Vacancy<const K: usize> {
    lowest: [u64; K],
    highest: [u64; K],
}

impl<const K: usize> Vacancy<K> {
    #[inline(always)]
    pub fn filled(&self, corner: Corner) -> Position<K> {
        let mut position = Position([[0; 4]; K]);
        for word in 0..K {
            let widened = |word: u64| bytemuck::cast::<_, i16x8>([word, 0]);
            let clamped = i16x8::splat(corner as i16)
                .max(widened(self.lowest[word]))
                .min(widened(self.highest[word]));
            let [bits, _]: [u64; 2] = bytemuck::cast(clamped);
            position.0[word] =
                [bits as u16, (bits >> 16) as u16, (bits >> 32) as u16, (bits >> 48) as u16];
        }
        position
    }
}

impl<const K: usize> PartialEq for Position<K> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl<const K: usize> std::ops::Deref for Position<K> {
    type Target = [Corner];

    #[inline(always)]
    fn deref(&self) -> &[Corner] {
        self.0.as_flattened()
    }
}

impl<const K: usize> std::ops::DerefMut for Position<K> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Corner] {
        self.0.as_flattened_mut()
    }
}

//! Vectors of 32-bit words, in the widest form that the processor has.
//!
//! Four lanes belong to a digit: one for each band, and one that stays zero.

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use wide::u32x4;

pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many digits one vector holds: 1, 2 or 4.
    const DIGITS: usize;

    /// The vector of the first [`Self::DIGITS`] of `digits`.
    fn load(digits: &[[u32; 4]]) -> Self;
    fn store(self, digits: &mut [[u32; 4]]);
    /// Each band's word in the lane of the band before it.
    fn next_band(self) -> Self;
    /// Each digit's lanes exchanged with those of the digit `apart`, a power of two, from it.
    fn other_digit(self, apart: usize) -> Self;
    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::load(&[[word; 4]; 4])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ Self::splat(u32::MAX))
    }
}

/// SSE2 and NEON, which every x86-64 and 64-bit ARM processor has.
impl Lanes for u32x4 {
    const DIGITS: usize = 1;

    #[inline(always)]
    fn load(digits: &[[u32; 4]]) -> Self {
        digits[0].into()
    }

    #[inline(always)]
    fn store(self, digits: &mut [[u32; 4]]) {
        digits[0] = self.to_array();
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [top, middle, bottom, spare] = self.to_array();
        [middle, bottom, top, spare].into()
    }

    #[inline(always)]
    fn other_digit(self, _: usize) -> Self {
        self
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        bytemuck::cast::<_, u128>(self) == 0
    }
}

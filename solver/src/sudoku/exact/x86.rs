//! AVX2 and AVX-512.
//!
//! The two vector types are private, and serve only the entry points here, which first ask the
//! processor. That is the whole argument for the safety of their intrinsics.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use super::search::Search;
use super::simd::Lanes;

macro_rules! operator {
    ($vector:ident, $trait:ident<$right:ty>, $name:ident, |$one:ident, $other:ident| $body:expr) => {
        impl $trait<$right> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $name(self, $other: $right) -> Self {
                let $one = self.0;
                // SAFETY: see the module's note.
                Self(unsafe { $body })
            }
        }
    };
}

macro_rules! vector {
    (
        $vector:ident($inner:ty), $digits:literal, $entry:ident, [$($feature:tt),+],
        [$and:ident, $or:ident, $xor:ident, $sub:ident, $left:ident, $right:ident, $shuffle:ident],
        other_digit: |$it:ident, $apart:tt| $other_digit:expr,
        is_zero: $is_zero:expr,
    ) => {
        #[derive(Clone, Copy)]
        struct $vector($inner);

        operator!($vector, BitAnd<Self>, bitand, |one, other| $and(one, other.0));
        operator!($vector, BitOr<Self>, bitor, |one, other| $or(one, other.0));
        operator!($vector, BitXor<Self>, bitxor, |one, other| $xor(one, other.0));
        operator!($vector, Sub<Self>, sub, |one, other| $sub(one, other.0));
        operator!($vector, Shl<u32>, shl, |one, by| $left(one, Self::splat(by).0));
        operator!($vector, Shr<u32>, shr, |one, by| $right(one, Self::splat(by).0));

        impl Lanes for $vector {
            const DIGITS: usize = $digits;

            #[inline(always)]
            fn load(digits: &[[u32; 4]]) -> Self {
                Self(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&digits[..$digits])))
            }

            #[inline(always)]
            fn store(self, digits: &mut [[u32; 4]]) {
                digits[..$digits].copy_from_slice(&bytemuck::cast::<_, [[u32; 4]; $digits]>(self.0));
            }

            #[inline(always)]
            fn next_band(self) -> Self {
                // SAFETY: see the module's note.
                Self(unsafe { $shuffle::<0b11_00_10_01>(self.0) })
            }

            #[inline(always)]
            fn other_digit(self, $apart: usize) -> Self {
                let $it = self.0;
                // SAFETY: see the module's note.
                Self(unsafe { $other_digit })
            }

            #[inline(always)]
            fn is_zero(self) -> bool {
                let $it = self.0;
                // SAFETY: see the module's note.
                unsafe { $is_zero }
            }
        }

        /// Runs `search` on these vectors if the processor has them, and says whether it did.
        pub(super) fn $entry(search: &mut Search) -> bool {
            $(#[target_feature(enable = $feature)])+
            fn run(search: &mut Search) {
                search.run::<$vector, { 9_usize.div_ceil($digits) }>();
            }
            let is_there = $(is_x86_feature_detected!($feature))&&+;
            if is_there {
                // SAFETY: the processor has every feature that `run` is compiled for.
                unsafe { run(search) }
            }
            is_there
        }
    };
}

vector! {
    Avx2(__m256i), 2, with_avx2, ["avx2", "bmi1", "bmi2", "popcnt"],
    [
        _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_sub_epi32,
        _mm256_sllv_epi32, _mm256_srlv_epi32, _mm256_shuffle_epi32
    ],
    other_digit: |it, _| _mm256_permute2x128_si256::<1>(it, it),
    is_zero: _mm256_testz_si256(it, it) != 0,
}

vector! {
    Avx512(__m512i), 4, with_avx512, ["avx512f", "avx512vl", "bmi1", "bmi2", "popcnt"],
    [
        _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_sub_epi32,
        _mm512_sllv_epi32, _mm512_srlv_epi32, _mm512_shuffle_epi32
    ],
    other_digit: |it, apart| match apart {
        1 => _mm512_shuffle_i32x4::<0b10_11_00_01>(it, it),
        _ => _mm512_shuffle_i32x4::<0b01_00_11_10>(it, it),
    },
    is_zero: _mm512_test_epi32_mask(it, it) == 0,
}

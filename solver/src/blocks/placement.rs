//! A placement: a piece of one class with its top-left corner on one cell.

use wide::u32x4;

use crate::bits::Bits;

/// The number of a placement. 0 is a sentinel that covers the wall, and so is never free.
pub(super) type PlacementId = u32;

/// The bit that stands for the border, blockers, closed gates and axes. It is always occupied.
#[inline(always)]
pub(super) fn wall<const M: usize>() -> Bits<M> {
    Bits::bit(0)
}

/// One cache line where `M` is 1.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Placement<const M: usize> {
    /// The cells that a step in each direction newly covers; the wall where there is no step. Each
    /// vector holds the same 32 cells for all four, so that they are tested at once.
    edges: [[[u32; 4]; 2]; M],
    /// The cells covered.
    pub body: Bits<M>,
    /// Every cell that one straight move from here might cover.
    pub range: Bits<M>,
    /// Where a step in each direction leads; to placement 0 where there is no step.
    pub next: [PlacementId; 4],
}

impl<const M: usize> Placement<M> {
    /// A placement with no step in any direction.
    pub fn new(body: Bits<M>) -> Self {
        let mut edges = [[[0; 4]; 2]; M];
        edges[0][0] = [1; 4];
        Self { edges, body, range: body, next: [0; 4] }
    }

    /// Lets a step in direction `way` lead to placement `to`, which covers `body`.
    pub fn link(&mut self, way: usize, to: PlacementId, body: Bits<M>) {
        self.next[way] = to;
        for ([low, high], word) in self.edges.iter_mut().zip((body & !self.body).0) {
            (low[way], high[way]) = (word as u32, (word >> 32) as u32);
        }
    }

    /// A bit for each direction in which a step meets none of `others`, which must hold the wall.
    #[inline(always)]
    pub fn open(&self, others: Bits<M>) -> u32 {
        let mut met = u32x4::ZERO;
        for (&[low, high], word) in self.edges.iter().zip(others.0) {
            met |= u32x4::new(low) & u32x4::splat(word as u32)
                | u32x4::new(high) & u32x4::splat((word >> 32) as u32);
        }
        met.simd_eq(u32x4::ZERO).to_bitmask()
    }
}

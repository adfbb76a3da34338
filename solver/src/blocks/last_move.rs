//! Partial-order reduction, from what a search remembers of the move that led to a position.
//!
//! Two moves that touch different cells can be made in either order, so a plain search meets a
//! position once for each order. We search only one: after a move, we may skip another piece's move
//! if it starts from a lower-numbered placement and crosses none of the cells that the last one left.
//!
//! No position is lost. Among the shortest paths to it, take the one whose last move starts from
//! the highest placement. If that move were skipped, swapping the last two moves would give a path
//! whose last move starts higher still. Skipping fewer moves is always safe.

use crate::bits::Bits;

/// What is known of a position from the move that led to it.
#[derive(Clone, Copy)]
pub(super) struct LastMove<const M: usize> {
    /// The wall and the cells under pieces.
    pub occupied: Bits<M>,
    /// The cells that the piece left or passed over, [folded](fold).
    pub vacated: u32,
    /// Only the entries before this one have moves skipped. They all hold lower placements than
    /// the one that the piece left.
    pub skip_before: u8,
    /// The piece's entry.
    pub entry: u8,
    /// A bit for each direction in which moving this piece again is redundant, since this move
    /// could have ended there itself.
    pub redundant: u8,
    /// Its number in a [table of moves](super::move_table), or 0.
    pub number: u8,
}

impl<const M: usize> LastMove<M> {
    /// For a position that no move led to. Nothing is skipped after it.
    pub fn none(occupied: Bits<M>) -> Self {
        Self { occupied, vacated: 0, skip_before: 0, entry: 0, redundant: 0, number: 0 }
    }

    /// The cells that the piece left or passed over, and any empty ones that share their bits.
    #[inline(always)]
    pub fn vacated(&self) -> Bits<M> {
        Bits([u64::from(self.vacated) << 32 | u64::from(self.vacated); M]) & !self.occupied
    }
}

/// A set of cells in 32 bits, where every 32nd cell shares a bit.
#[inline(always)]
pub(super) fn fold<const M: usize>(cells: Bits<M>) -> u32 {
    let word = cells.0.iter().fold(0, |all, word| all | word);
    (word | word >> 32) as u32
}

/// A position and the move that led to it.
pub(super) type Successor<const K: usize, const M: usize> = (Bits<K>, LastMove<M>);

//! Partial-order reduction, from what a search remembers of the move that led to a position.
//!
//! Two moves that touch different cells can be made in either order, so a plain search meets a
//! position once for each order. We search only one: after a move, we skip any move that starts
//! from a lower-numbered placement and crosses none of the cells that the last one swept.
//!
//! No position is lost. Among the shortest paths to it, take the one whose last move starts from
//! the highest placement. If that move were skipped, swapping the last two moves would give a path
//! whose last move starts higher still.

use super::placement::PlacementId;
use crate::bits::Bits;

/// What is known of a position from the move that led to it.
#[derive(Clone, Copy)]
pub(super) struct LastMove<const M: usize> {
    /// The wall and the cells under pieces.
    pub occupied: Bits<M>,
    /// The cells that the moving piece covered on its way.
    pub swept: Bits<M>,
    pub from: PlacementId,
    /// The piece's entry in the position's list, before the move and after it.
    pub before: u8,
    pub after: u8,
    /// A bit for each direction in which moving this piece again is redundant, since this move
    /// could have ended there itself.
    pub redundant: u8,
}

impl<const M: usize> LastMove<M> {
    /// For a position that no move led to. Nothing is skipped after it.
    pub fn none(occupied: Bits<M>) -> Self {
        Self { occupied, swept: Bits::ZERO, from: 0, before: 0, after: 0, redundant: 0 }
    }
}

/// A position and the move that led to it.
pub(super) type Successor<const K: usize, const M: usize> = (Bits<K>, LastMove<M>);

//! What a search remembers of the move that led to a position.
//!
//! Most moves on a board do not touch each other, so a search meets each position once for every
//! order of the moves that lead to it. A [`Trail`] lets the next move skip whatever could as well
//! have come first: a move from a lower place that crosses none of the cells the last one swept.
//! Nothing is lost. Among the shortest ways into a position, take the one whose last move starts
//! from the highest place; if it were skipped, swapping its last two moves would give one that
//! starts higher still.

use super::place::PlaceId;
use crate::bits::Bits;

/// What is known of a position from the move that led to it.
#[derive(Clone, Copy)]
pub(super) struct Trail<const M: usize> {
    /// The wall and the cells under pieces.
    pub occupied: Bits<M>,
    /// The cells that the moving piece covered on its way.
    pub swept: Bits<M>,
    pub from: PlaceId,
    /// The piece's entry in the position's list, before the move and after it.
    pub before: u8,
    pub after: u8,
    /// A bit for each direction in which moving on leads only where this move could have gone.
    pub spent: u8,
}

impl<const M: usize> Trail<M> {
    /// For a position that no move led to. Nothing is skipped after it.
    pub fn none(occupied: Bits<M>) -> Self {
        Self { occupied, swept: Bits::ZERO, from: 0, before: 0, after: 0, spent: 0 }
    }
}

/// A position and the move that led to it.
pub(super) type Found<const K: usize, const M: usize> = (Bits<K>, Trail<M>);

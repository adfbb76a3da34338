//! Telling when two levels look alike: most of their pieces are in the same places.

use slidegen_levels::board::Piece;

use super::hash;

/// Levels with fewer pieces may well share most of them, and still look different.
pub(super) const FEWEST_PIECES: usize = 6;

/// Where the pieces of a board stand.
pub(crate) struct Looks {
    /// A Bloom filter of `pieces`, which tells most boards apart in a nanosecond.
    filter: u128,
    /// How many of them share a bit there with another.
    hidden: usize,
    /// The hash of each piece's cells.
    pieces: Vec<u64>,
}

impl Looks {
    pub fn of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let pieces = Vec::from_iter(pieces.into_iter().map(|it| hash::of_cells(it.cells())));
        let filter = pieces.iter().fold(0_u128, |bits, piece| bits | 1 << (piece % 128));
        Self { filter, hidden: pieces.len() - filter.count_ones() as usize, pieces }
    }

    /// Whether the two share over three quarters of the pieces of either.
    pub fn is_like(&self, other: &Self) -> bool {
        let fewer = self.pieces.len().min(other.pieces.len());
        let is_too_many = |shared: usize| 4 * shared > 3 * fewer;
        fewer >= FEWEST_PIECES
            && is_too_many((self.filter & other.filter).count_ones() as usize + self.hidden)
            && is_too_many(self.pieces.iter().filter(|it| other.pieces.contains(it)).count())
    }
}

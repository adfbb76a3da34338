//! The pieces of one row or column.

use std::iter::successors;

/// The most cells of a lane.
pub const MAX_LANE: usize = 10;

/// Pieces that slide along one lane, and where they stand. Bit `n` is the lane's cell `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lane {
    /// The first cell of each.
    starts: u16,
    /// All that they cover.
    pub cells: u16,
}

impl Lane {
    /// Pieces of these `lengths`, end to end from the lane's first cell.
    pub fn packed(lengths: impl IntoIterator<Item = u8>) -> Self {
        let add = |lane: Self, length| lane.with(lane.cells.count_ones() as u8, length);
        lengths.into_iter().fold(Self::default(), add)
    }

    /// The cells of a piece.
    pub fn cells_of(start: u8, length: u8) -> u16 {
        ((1 << length) - 1) << start
    }

    /// With one more piece, whose cells must be free.
    pub fn with(self, start: u8, length: u8) -> Self {
        Self { starts: self.starts | 1 << start, cells: self.cells | Self::cells_of(start, length) }
    }

    /// With one of its pieces lifted.
    pub fn without(self, start: u8, length: u8) -> Self {
        let kept = !Self::cells_of(start, length);
        Self { starts: self.starts & kept, cells: self.cells & kept }
    }

    /// The first cell and the length of each piece, in order.
    pub fn pieces(self) -> impl Iterator<Item = (u8, u8)> + Clone {
        let tails = self.cells & !self.starts;
        bits(self.starts.into()).map(move |it| (it, 1 + (tails >> (it + 1)).trailing_ones() as u8))
    }

    /// The length of each piece, in order.
    pub fn lengths(self) -> impl Iterator<Item = u8> + Clone {
        self.pieces().map(|(_, length)| length)
    }

    /// A number for its lengths, wherever the pieces stand. It has at most one more bit than the lane
    /// has cells.
    pub fn contents(self) -> u16 {
        self.lengths().fold(1, |code, length| code << length | 1)
    }
}

/// The places of the ones in `word`, from the lowest.
pub(super) fn bits(word: u64) -> impl Iterator<Item = u8> + Clone {
    let rest = successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
    rest.take_while(|&word| word != 0).map(|word| word.trailing_zeros() as u8)
}

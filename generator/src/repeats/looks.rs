//! Telling when two levels look alike: most of their pieces are in the same places.

use std::collections::HashMap;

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

/// The looks of many boards, kept so that a new one is compared with few of them.
///
/// Of two boards that look alike, the one with fewer pieces shares one among any quarter of them.
/// So only a quarter of each board's pieces is followed up: those that the fewest others have.
#[derive(Default)]
pub(super) struct Gallery {
    boards: Vec<Looks>,
    /// For the hash of each piece, the indices of the boards that have it.
    holders: HashMap<u64, Vec<u32>>,
    /// The same, but only where it was in the board's rarest quarter when that was added.
    rare_holders: HashMap<u64, Vec<u32>>,
}

impl Gallery {
    pub fn add(&mut self, looks: Looks) {
        if looks.pieces.len() < FEWEST_PIECES {
            return;
        }
        let index = self.boards.len() as u32;
        for piece in self.rarest_quarter(&looks) {
            self.rare_holders.entry(piece).or_default().push(index);
        }
        looks.pieces.iter().for_each(|&piece| self.holders.entry(piece).or_default().push(index));
        self.boards.push(looks);
    }

    /// Whether `new` [is like](Looks::is_like) any of these.
    pub fn has_one_like(&self, new: &Looks) -> bool {
        let rarest = self.rarest_quarter(new);
        let with_more_pieces = rarest.iter().filter_map(|piece| self.holders.get(piece));
        let with_fewer = new.pieces.iter().filter_map(|piece| self.rare_holders.get(piece));
        with_more_pieces
            .chain(with_fewer)
            .flatten()
            .any(|&it| new.is_like(&self.boards[it as usize]))
    }

    fn rarest_quarter(&self, looks: &Looks) -> Vec<u64> {
        let mut pieces = looks.pieces.clone();
        pieces.sort_by_cached_key(|piece| self.holders.get(piece).map_or(0, Vec::len));
        pieces.truncate(pieces.len().div_ceil(4));
        pieces
    }
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Cell, Shape};

    use super::*;
    use crate::dice::Dice;

    #[test]
    fn the_gallery_agrees_with_comparing_every_pair() {
        let mut dice = Dice::new("gallery", [0; 4]);
        let (mut gallery, mut all, mut alike) = (Gallery::default(), Vec::new(), 0);
        for _ in 0..1000 {
            let (chance, cells) = (dice.between(10, 30), (0..40).map(|x| Cell::new(x, 0)));
            let cells = cells.filter(|_| dice.percent(chance));
            let pieces = Vec::from_iter(cells.map(|it| Piece::new("", Shape::single(), it)));
            let new = Looks::of(&pieces);
            let is_like_one = all.iter().any(|it| new.is_like(it));
            assert_eq!(gallery.has_one_like(&new), is_like_one);
            alike += usize::from(is_like_one);
            gallery.add(Looks::of(&pieces));
            all.push(new);
        }
        assert!((50..950).contains(&alike), "{alike}");
    }
}

//! An ice puzzle as the [quick search](crate::quick) sees it.
//!
//! A position scores by its lower bound and its coins, and by how often the pieces that must get
//! somewhere have stood so: alone, and beside each of the others.

use super::bound::Bound;
use super::position::Position;
use super::space::Space;
use crate::bits::u16_at;
use crate::quick::{Landscape, Tally};

/// The [patience](Landscape::patience), times about the pieces.
const PATIENCE: u64 = 80_000_000;
/// About what it takes to fetch a coin.
const MOVES_A_COIN: u32 = 3;

pub(super) struct IceLandscape<'a, const K: usize> {
    pub space: &'a Space,
    pub bound: &'a Bound,
}

pub(super) fn position<const K: usize>(words: &[u64]) -> Position<K> {
    Position::of((0..4 * K).map(|piece| u16_at(words, piece)))
}

impl<const K: usize> Landscape for IceLandscape<'_, K> {
    fn start(&self) -> Vec<u64> {
        self.space.sorted(self.space.start::<K>()).key().0.into()
    }

    fn neighbours(&mut self, words: &[u64], out: &mut Vec<u64>) {
        self.space.each_move(&position::<K>(words), |_, next| out.extend(next.key().0));
    }

    fn is_solved(&self, words: &[u64]) -> bool {
        self.space.is_won(&position::<K>(words))
    }

    fn bound(&self, words: &[u64]) -> u32 {
        // A tilt moves every piece, so their moves do not add up.
        if self.space.tilts { 1 } else { self.bound.of(&position::<K>(words)) }
    }

    fn score(&mut self, _: &[u64], words: &[u64], tally: &mut Tally) -> u32 {
        let at = &position::<K>(words);
        let (coins, at) = (self.space.coins_left(at), &at[..self.space.pieces.len()]);
        let aimed = at[..self.space.aimed]
            .iter()
            .fold(0, |all: u64, &it| all.rotate_left(11) ^ u64::from(it));
        let pairs = at.iter().map(|&other| tally.count(aimed, &[other.into()]));
        16 * (self.bound.of(at) + MOVES_A_COIN * coins) + pairs.sum::<u32>() / at.len() as u32
    }

    fn patience(&self) -> u64 {
        PATIENCE / (self.space.pieces.len() as u64 + 4)
    }
}

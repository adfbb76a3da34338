//! A tile puzzle as the [quick search](crate::quick) sees it.
//!
//! A position is the home of the tile on each cell, and then one word with the blank's cell and the
//! lower bound. By that bound alone a beam would leave a few tiles far from home until the end, when
//! fetching them undoes the rest. So the squares of the tiles' distances count too.

use super::conflicts::Conflicts;
use crate::bits::{pack_u16, u16_at};
use crate::quick::{Landscape, Tally};

/// The [patience](Landscape::patience), times about the cells.
const PATIENCE: u64 = 60_000_000;
/// What a move of the bound scores, beside those squares. Check it with `cargo bench --bench tiles`.
const BOUND_WEIGHT: u32 = 5;

pub(super) struct TileLandscape<'a> {
    pub conflicts: &'a Conflicts,
    pub homes: &'a [u16],
    pub blank: usize,
}

/// The cell of the blank, and the bound.
pub(super) fn blank_and_bound(position: &[u64]) -> (usize, u32) {
    let last = position[position.len() - 1];
    ((last >> 32) as usize, last as u32)
}

impl Landscape for TileLandscape<'_> {
    fn start(&self) -> Vec<u64> {
        let (mut words, bound) = (Vec::new(), self.conflicts.bound(|cell| self.homes[cell].into()));
        pack_u16(self.homes, &mut words);
        words.push((self.blank as u64) << 32 | u64::from(bound));
        words
    }

    fn neighbours(&mut self, position: &[u64], out: &mut Vec<u64>) {
        let ((blank, bound), tile_at) = (blank_and_bound(position), |cell| u16_at(position, cell));
        for from in self.conflicts.grid.neighbours(blank) {
            let falls = self.conflicts.falls(from, blank, |cell| tile_at(cell).into());
            let (first, swap) = (out.len(), u64::from(tile_at(from) ^ tile_at(blank)));
            out.extend(&position[..position.len() - 1]);
            out.push((from as u64) << 32 | u64::from(if falls { bound - 1 } else { bound + 1 }));
            for cell in [from, blank] {
                out[first + cell / 4] ^= swap << (cell % 4 * 16);
            }
        }
    }

    fn is_solved(&self, position: &[u64]) -> bool {
        self.bound(position) == 0
    }

    fn bound(&self, position: &[u64]) -> u32 {
        blank_and_bound(position).1
    }

    fn score(&mut self, _: &[u64], position: &[u64], _: &mut Tally) -> u32 {
        let distances = self.conflicts.distances(|cell| u16_at(position, cell).into());
        BOUND_WEIGHT * self.bound(position) + distances.map(|it| it * it).sum::<u32>()
    }

    fn patience(&self) -> u64 {
        PATIENCE / (self.homes.len() as u64 + 25)
    }
}

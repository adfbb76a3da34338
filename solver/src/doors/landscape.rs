//! A door puzzle as the [quick search](crate::quick) sees it. Its moves are detours.
//!
//! A position scores by the coloured pieces that are left, and by how often the piece that moved has
//! stood there with just those pieces on the board.

use super::space::{Corner, Crowd, GONE, Space};
use super::store::Detour;
use crate::bits::{hash_words, pack_u16, u16_at};
use crate::quick::{Landscape, Line, Tally};

/// The [patience](Landscape::patience), times about the pieces.
const PATIENCE: u64 = 30_000_000;

/// A position is the corner of each piece, and then a word that counts the coloured ones.
pub(super) struct DoorLandscape<'a, const N: usize>(pub &'a Space<N>);

impl<const N: usize> DoorLandscape<'_, N> {
    /// The detours that lead through `line`.
    pub fn detours(&self, line: &Line) -> Vec<Detour> {
        let between = |step: &[Vec<u64>]| {
            let mut found = None;
            self.each_detour(&step[0], &mut |it, next| {
                found = found.or((next == step[1]).then_some(it))
            });
            found.expect("a detour leads from each position to the next")
        };
        line.windows(2).map(between).collect()
    }

    fn each_detour(&self, position: &[u64], visit: &mut dyn FnMut(Detour, &[u64])) {
        let space = self.0;
        let at = Vec::from_iter((0..space.start.len()).map(|piece| u16_at(position, piece)));
        let (crowd, mut child, mut words) = (space.crowd(&at), at.clone(), Vec::new());
        for piece in crowd.pieces.ones().filter(|&piece| !space.is_locked(piece, &crowd)) {
            let (from, lifted) = (at[piece], crowd.covered & !space.cells(piece, at[piece]));
            let fits = space.fits(piece, space.room(piece, from, crowd.covered));
            for to in space.reach(piece, from, fits).all().ones().map(|to| to as Corner) {
                child.copy_from_slice(&at);
                child[piece] = to;
                let covered = lifted | space.cells(piece, to);
                self.settle(&mut child, Crowd { covered, ..crowd }, &mut words);
                visit(Detour { piece: piece as u8, to }, &words);
            }
        }
    }

    /// Lets all leave that can, and sets `words` to the position.
    fn settle(&self, at: &mut [Corner], crowd: Crowd<N>, words: &mut Vec<u64>) {
        let crowd = self.0.cleared(at, crowd);
        let gone = at.iter_mut().enumerate().filter(|(piece, _)| !crowd.pieces.contains(*piece));
        gone.for_each(|(_, corner)| *corner = GONE);
        words.clear();
        pack_u16(at, words);
        words.push(crowd.coloured.into());
    }
}

impl<const N: usize> Landscape for DoorLandscape<'_, N> {
    fn start(&self) -> Vec<u64> {
        let mut words = Vec::new();
        self.settle(&mut self.0.start.clone(), self.0.crowd(&self.0.start), &mut words);
        words
    }

    fn neighbours(&mut self, position: &[u64], out: &mut Vec<u64>) {
        self.each_detour(position, &mut |_, next| out.extend(next));
    }

    fn is_solved(&self, position: &[u64]) -> bool {
        position.last() == Some(&0)
    }

    fn score(&mut self, parent: &[u64], position: &[u64], tally: &mut Tally) -> u32 {
        let corners = (0..self.0.start.len()).map(|it| (it as u64, u16_at(position, it)));
        let gone = corners.clone().filter(|it| it.1 == GONE);
        let gone = gone.fold(0, |hash, (piece, _)| hash_words(&[hash + 1, piece]));
        let moved = corners.filter(|&(piece, at)| at != u16_at(parent, piece as usize));
        let familiar = moved.map(|(piece, at)| tally.count(gone, &[piece << 16 | u64::from(at)]));
        64 * position[position.len() - 1] as u32 + familiar.min().unwrap_or(0)
    }

    fn patience(&self) -> u64 {
        PATIENCE / (self.0.start.len() as u64 + 4)
    }
}

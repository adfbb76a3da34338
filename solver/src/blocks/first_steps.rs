//! The first step of every move, for a batch of positions.

use super::last_move::LastMove;
use super::placement::PlacementId;
use super::space::Space;
use crate::bits::Bits;
use crate::branchless_vec::BranchlessVec;

/// Where a move ends, and the cells that it covered on the way.
#[derive(Clone, Copy)]
pub(super) struct MoveEnd<const M: usize> {
    pub swept: Bits<M>,
    pub placement: PlacementId,
    pub first_step: FirstStep,
}

impl<const M: usize> MoveEnd<M> {
    pub const BLANK: Self = Self { swept: Bits::ZERO, placement: 0, first_step: FirstStep(0) };
}

/// The most positions in a batch.
pub(super) const BATCH: usize = 64;

/// One piece of one position, about to step one way.
#[derive(Clone, Copy, Default)]
pub(super) struct FirstStep(u32);

impl FirstStep {
    pub fn position(self) -> usize {
        (self.0 as usize >> 10) % BATCH
    }

    /// The piece's entry in the position's list.
    pub fn entry(self) -> u8 {
        (self.0 >> 2) as u8
    }

    /// The index of the piece's placement in [`FirstSteps::lists`].
    pub fn piece(self) -> usize {
        self.0 as usize >> 16
    }

    pub fn way(self) -> usize {
        self.0 as usize % 4
    }
}

/// A [`LastMove`], laid out for the loops that ask it about every move.
#[derive(Clone, Copy)]
pub(super) struct Parent<const M: usize> {
    pub occupied: Bits<M>,
    pub vacated: Bits<M>,
    pub skip_before: u8,
    pub entry: u8,
}

pub(super) struct FirstSteps<const M: usize> {
    pub parents: [Parent<M>; BATCH],
    /// The placements of each position, between zeros.
    pub lists: Vec<PlacementId>,
    /// The length of one position's part of `lists`.
    pub stride: usize,
    pub found: BranchlessVec<FirstStep>,
}

impl<const M: usize> FirstSteps<M> {
    pub fn new(pieces: usize) -> Self {
        let blank = Parent { occupied: Bits::ZERO, vacated: Bits::ZERO, skip_before: 0, entry: 0 };
        let (parents, found) = ([blank; BATCH], BranchlessVec::new());
        Self { parents, lists: Vec::new(), stride: pieces + 2, found }
    }

    /// Unpacks `keys`, and finds the steps that are legal, `chosen` and not redundant after
    /// `last_moves`. Only `STRAIGHT` moves are ruled out here by their range, since a drag can go
    /// anywhere.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn find<const K: usize, const STRAIGHT: bool>(
        &mut self,
        space: &Space<K, M>,
        keys: &[Bits<K>],
        last_moves: &[LastMove<M>],
        chosen: impl Fn(usize) -> u64,
    ) {
        self.lists.resize(self.lists.len().max(keys.len() * self.stride), 0);
        for (parent, last) in self.parents.iter_mut().zip(last_moves) {
            let LastMove { occupied, skip_before, entry, .. } = *last;
            *parent = Parent { occupied, vacated: last.vacated(), skip_before, entry };
        }
        self.found.len = 0;
        for word in 0..space.pieces().div_ceil(16) {
            let open = self.scan::<K, STRAIGHT>(space, keys, last_moves, 16 * word);
            self.list(&open[..keys.len()], chosen(word), 16 * word);
        }
    }

    /// For each position, a mask of the open steps: four directions for each of the sixteen pieces
    /// from entry `first`.
    #[inline(never)]
    fn scan<const K: usize, const STRAIGHT: bool>(
        &mut self,
        space: &Space<K, M>,
        keys: &[Bits<K>],
        last_moves: &[LastMove<M>],
        first: usize,
    ) -> [u64; BATCH] {
        let key_entries = &space.key_entries[first..space.pieces().min(first + 16)];
        let mut words = [0; BATCH];
        let lists = self.lists.chunks_exact_mut(self.stride);
        for (((key, last), list), word) in keys.iter().zip(last_moves).zip(lists).zip(&mut words) {
            let (occupied, vacated) = (last.occupied, last.vacated());
            let (mut open, mut near) = (0, 0);
            for (key_entry, listed) in
                key_entries.iter().zip(&mut list[first + 1..][..key_entries.len()]).rev()
            {
                *listed = key_entry.read(key);
                let placement = space.placement(*listed);
                open = open << 4 | u64::from(placement.open(occupied));
                near = near << 4 | u64::from(placement.range.intersects(vacated));
            }
            let from_entry = |bits: u64, entry: u8| bits.unbounded_shl(4 * u32::from(entry));
            let higher = from_entry(u64::MAX, last.skip_before.saturating_sub(first as u8));
            let moved = from_entry(1, last.entry.wrapping_sub(first as u8));
            let allowed = if STRAIGHT { ((near | moved) * 15) | higher } else { u64::MAX };
            *word = open & allowed & !(moved * u64::from(last.redundant));
        }
        words
    }

    /// Lists the steps in these masks. It writes four at a time to avoid a branch for each, and
    /// counts only the real ones.
    #[inline(never)]
    fn list(&mut self, words: &[u64], chosen: u64, first: usize) {
        let most = 4 * self.stride.min(16) * words.len() + 4;
        let (found, mut count) = (self.found.spare(most, FirstStep::default()), 0);
        for (position, word) in words.iter().enumerate() {
            let base =
                ((position * self.stride + first + 1) << 16 | position << 10 | first << 2) as u32;
            let mut open = word & chosen;
            loop {
                for first_step in &mut found[count..count + 4] {
                    let bit = open.trailing_zeros();
                    *first_step = FirstStep(base + bit + ((bit / 4) << 16));
                    count += usize::from(open != 0);
                    open &= open.wrapping_sub(1);
                }
                if open == 0 {
                    break;
                }
            }
        }
        self.found.len += count;
    }
}

//! The first step of every move, for a batch of positions.

use super::place::PlaceId;
use super::space::Space;
use super::trail::Trail;
use crate::bits::Bits;
use crate::tray::Tray;

/// Where a move ends, and the cells that it covered on the way.
#[derive(Clone, Copy)]
pub(super) struct End<const M: usize> {
    pub swept: Bits<M>,
    pub place: PlaceId,
    pub opening: Opening,
}

impl<const M: usize> End<M> {
    pub const BLANK: Self = Self { swept: Bits::ZERO, place: 0, opening: Opening(0) };
}

/// The most positions in a batch.
pub(super) const BATCH: usize = 64;

/// One piece of one position, about to step one way.
#[derive(Clone, Copy, Default)]
pub(super) struct Opening(u32);

impl Opening {
    pub fn position(self) -> usize {
        (self.0 as usize >> 18) % BATCH
    }

    /// The index of the piece's place in [`Openings::lists`].
    pub fn piece(self) -> usize {
        usize::from((self.0 >> 2) as u16)
    }

    pub fn way(self) -> usize {
        self.0 as usize % 4
    }
}

pub(super) struct Openings {
    /// The places of each position, between a lowest and a highest number that stop any scan.
    pub lists: Vec<PlaceId>,
    /// The length of one position's part of `lists`.
    pub stride: usize,
    pub found: Tray<Opening>,
}

impl Openings {
    pub fn new(pieces: usize) -> Self {
        Self { lists: Vec::new(), stride: pieces + 2, found: Tray::new() }
    }

    /// Unpacks `keys`, and finds the steps that are open, `chosen` and not ruled out by `trails`.
    /// A drag can go anywhere, so unless moves are `STRAIGHT` no piece is ruled out by its range.
    #[inline(always)]
    pub fn find<const K: usize, const M: usize, const STRAIGHT: bool>(
        &mut self,
        space: &Space<K, M>,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        chosen: impl Fn(usize) -> u64,
    ) {
        while self.lists.len() < keys.len() * self.stride {
            self.lists.push(0);
            self.lists.resize(self.lists.len() + self.stride - 1, PlaceId::MAX);
        }
        self.found.len = 0;
        for word in 0..space.pieces().div_ceil(16) {
            let open = self.scan::<K, M, STRAIGHT>(space, keys, trails, 16 * word);
            self.list(&open[..keys.len()], chosen(word), 16 * word);
        }
    }

    /// For each position, four bits for each of sixteen pieces from entry `first`.
    #[inline(never)]
    fn scan<const K: usize, const M: usize, const STRAIGHT: bool>(
        &mut self,
        space: &Space<K, M>,
        keys: &[Bits<K>],
        trails: &[Trail<M>],
        first: usize,
    ) -> [u64; BATCH] {
        let slots = &space.slots[first..space.pieces().min(first + 16)];
        let mut words = [0; BATCH];
        let lists = self.lists.chunks_exact_mut(self.stride);
        for (((&key, last), list), word) in keys.iter().zip(trails).zip(lists).zip(&mut words) {
            let (occupied, swept) = (last.occupied, last.swept);
            let (mut open, mut near) = (0, 0);
            for (slot, listed) in slots.iter().zip(&mut list[first + 1..][..slots.len()]).rev() {
                *listed = slot.read(key);
                let place = space.place(*listed);
                open = open << 4 | u64::from(place.open(occupied));
                near = near << 4 | u64::from(place.range.meets(swept));
            }
            let from_entry =
                |bits: u64, entry: usize| bits.checked_shl(4 * entry as u32).unwrap_or(0);
            let higher = from_entry(u64::MAX, usize::from(last.before).saturating_sub(first));
            let moved = from_entry(1, usize::from(last.after.wrapping_sub(first as u8)));
            let awake = if STRAIGHT { ((near | moved) * 15) | higher } else { u64::MAX };
            *word = open & awake & !(moved * u64::from(last.spent));
        }
        words
    }

    /// Turns bits into openings, four at a time whether there are that many or not.
    #[inline(never)]
    fn list(&mut self, words: &[u64], chosen: u64, first: usize) {
        let most = 4 * self.stride.min(16) * words.len() + 4;
        let (found, mut count) = (self.found.spare(most, Opening::default()), 0);
        for (position, word) in words.iter().enumerate() {
            let base = (position << 18 | (position * self.stride + first + 1) << 2) as u32;
            let mut open = word & chosen;
            loop {
                for opening in &mut found[count..count + 4] {
                    *opening = Opening(base + open.trailing_zeros());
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

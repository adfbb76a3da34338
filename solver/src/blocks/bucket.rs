//! One thread's share of a breadth-first search: the positions whose hash falls to it.
//!
//! Every move can be undone, so a position can only repeat one in its own layer or the two before.
//! The hash set needs no more than those, and is simply built again from them when it fills up. It
//! stays small enough for the processor's caches long after the whole search has outgrown them.

use super::last_move::{LastMove, Successor};
use crate::bits::Bits;
use crate::branchless_vec::BranchlessVec;
use crate::key_set::{INSERT_BATCH, KeySet};

/// The positions at one depth, in blocks of exact size so that every byte can be counted.
#[derive(Default)]
pub(super) struct Layer<const K: usize> {
    pub blocks: Vec<Box<[Bits<K>]>>,
    pub len: usize,
}

impl<const K: usize> Layer<K> {
    pub fn slices(&self) -> impl Iterator<Item = &[Bits<K>]> {
        self.blocks.iter().map(|block| &block[..])
    }
}

/// Sizes for the hash set, from fastest to smallest; the first that fits the budget is used. Each
/// is the room for new keys, in sixteenths of the present keys, and the highest load in percent.
/// The steps are rough choices, with no recorded measurement.
const SET_SIZES: [(usize, usize); 5] = [(32, 33), (16, 55), (8, 70), (4, 80), (1, 88)];

pub(super) struct Bucket<const K: usize, const M: usize> {
    /// From depth 0. The last is the one being filled.
    pub layers: Vec<Layer<K>>,
    /// The last move of each position in the last layer, block by block.
    pub last_moves: Vec<Box<[LastMove<M>]>>,
    /// The bytes of last moves that the worker still holds for the layer that it is expanding.
    pub expanding_bytes: usize,
    seen: KeySet<K>,
    /// How many more keys `seen` may take.
    room: usize,
    /// The bytes in `layers` and `last_moves`.
    stored: usize,
    budget: usize,
    /// Whether the budget has run out, so that the last layer is missing positions.
    pub full: bool,
}

impl<const K: usize, const M: usize> Bucket<K, M> {
    const KEY: usize = size_of::<Bits<K>>();
    const TRAIL: usize = size_of::<LastMove<M>>();

    pub fn new(budget: usize) -> Self {
        let layers = vec![Layer::default()];
        Self {
            layers,
            last_moves: Vec::new(),
            expanding_bytes: 0,
            seen: KeySet::default(),
            room: 0,
            stored: 0,
            budget,
            full: false,
        }
    }

    pub fn bytes(&self) -> usize {
        self.stored + self.expanding_bytes + self.seen.slots() * Self::KEY
    }

    /// Starts a new layer, and returns the last moves of the finished one.
    pub fn open_layer(&mut self) -> Vec<Box<[LastMove<M>]>> {
        self.expanding_bytes = self.layers.last().map_or(0, |layer| layer.len) * Self::TRAIL;
        self.stored -= self.expanding_bytes;
        self.layers.push(Layer::default());
        std::mem::take(&mut self.last_moves)
    }

    pub fn has_room(&self, keys: usize) -> bool {
        keys <= self.room
    }

    /// Empties `batch`, for which there must be room, adding its new positions to the last layer.
    /// Returns how many there were.
    pub fn absorb(&mut self, batch: &mut BranchlessVec<Successor<K, M>>) -> usize {
        let batch = &mut batch.items[..std::mem::take(&mut batch.len)];
        if self.full {
            return 0;
        }
        let mut kept = 0;
        for start in (0..batch.len()).step_by(INSERT_BATCH) {
            let group = start..batch.len().min(start + INSERT_BATCH);
            let fresh = self.seen.insert(batch[group.clone()].iter().map(|found| found.0));
            for (index, fresh) in group.zip(fresh) {
                batch[kept] = batch[index];
                kept += usize::from(fresh);
            }
        }
        if kept > 0 {
            let layer = self.layers.last_mut().expect("there is always a layer");
            layer.blocks.push(batch[..kept].iter().map(|found| found.0).collect());
            layer.len += kept;
            self.last_moves.push(batch[..kept].iter().map(|found| found.1).collect());
            self.stored += kept * (Self::KEY + Self::TRAIL);
            self.room -= kept;
        }
        kept
    }

    /// Makes room for at least `needed` keys, if the budget covers storing them in both the hash
    /// set and a layer. This is the only memory check, since nothing else grows between two
    /// rebuilds.
    pub fn rebuild(&mut self, needed: usize) {
        let recent = &self.layers[self.layers.len().saturating_sub(3)..];
        let live: usize = recent.iter().map(|layer| layer.len).sum();
        let free = self.budget.saturating_sub(self.stored + self.expanding_bytes) as u64;
        let sizing = SET_SIZES.iter().find_map(|&(sixteenths, percent)| {
            // A set that fits the nearest caches anyway may as well be rebuilt less often.
            let room = needed + (live + (2 * live + 128).min(2048)) / 16 * sixteenths;
            let slots = (live + room) as u64 * 100 / percent as u64 + 1;
            // Few sizes are used while memory is plentiful, so that the set can mostly be reused.
            let slots = if percent < 50 { (slots * 3 / 4).next_power_of_two() } else { slots };
            let bytes = slots * Self::KEY as u64 + room as u64 * (Self::KEY + Self::TRAIL) as u64;
            (bytes <= free).then_some((room, slots as usize))
        });
        let Some((room, slots)) = sizing else {
            self.full = true;
            return;
        };
        self.room = room;
        self.seen.reset(slots);
        for group in
            recent.iter().flat_map(Layer::slices).flat_map(|block| block.chunks(INSERT_BATCH))
        {
            self.seen.insert(group.iter().copied());
        }
    }
}

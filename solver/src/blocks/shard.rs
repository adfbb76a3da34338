//! One thread's share of a breadth-first search: the positions whose hash falls to it.
//!
//! Every move can be undone, so a position can only repeat one in its own layer or the two before.
//! The hash set needs no more than those, and is simply built again from them when it fills up. It
//! stays small enough for the processor's caches long after the whole search has outgrown them.

use super::trail::{Found, Trail};
use crate::bits::Bits;
use crate::key_set::{GROUP, KeySet};
use crate::tray::Tray;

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

/// Ways to size the hash set, roomiest first: the new keys to leave room for, in sixteenths of the
/// present ones, and how full that may make it, in percent.
const SIZINGS: [(usize, usize); 5] = [(32, 33), (16, 55), (8, 70), (4, 80), (1, 88)];

pub(super) struct Shard<const K: usize, const M: usize> {
    /// From depth 0. The last is the one being filled.
    pub layers: Vec<Layer<K>>,
    /// The trails of the last layer, block by block.
    pub trails: Vec<Box<[Trail<M>]>>,
    /// The bytes of the trails that were handed out with the layer before, and are not yet used up.
    pub lent: usize,
    seen: KeySet<K>,
    /// How many more keys `seen` may take.
    room: usize,
    /// The bytes in `layers` and `trails`.
    stored: usize,
    budget: usize,
    /// Whether the budget has run out, so that the last layer is missing positions.
    pub full: bool,
}

impl<const K: usize, const M: usize> Shard<K, M> {
    const KEY: usize = size_of::<Bits<K>>();
    const TRAIL: usize = size_of::<Trail<M>>();

    pub fn new(budget: usize) -> Self {
        let layers = vec![Layer::default()];
        Self {
            layers,
            trails: Vec::new(),
            lent: 0,
            seen: KeySet::default(),
            room: 0,
            stored: 0,
            budget,
            full: false,
        }
    }

    pub fn bytes(&self) -> usize {
        self.stored + self.lent + self.seen.slots() * Self::KEY
    }

    /// Starts a new layer, and hands over the trails of the finished one.
    pub fn open_layer(&mut self) -> Vec<Box<[Trail<M>]>> {
        self.lent = self.layers.last().map_or(0, |layer| layer.len) * Self::TRAIL;
        self.stored -= self.lent;
        self.layers.push(Layer::default());
        std::mem::take(&mut self.trails)
    }

    pub fn has_room(&self, keys: usize) -> bool {
        keys <= self.room
    }

    /// Empties `batch`, for which there must be room, adding its new positions to the last layer.
    /// Returns how many there were.
    pub fn absorb(&mut self, batch: &mut Tray<Found<K, M>>) -> usize {
        let batch = &mut batch.items[..std::mem::take(&mut batch.len)];
        if self.full {
            return 0;
        }
        let mut kept = 0;
        for start in (0..batch.len()).step_by(GROUP) {
            let group = start..batch.len().min(start + GROUP);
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
            self.trails.push(batch[..kept].iter().map(|found| found.1).collect());
            self.stored += kept * (Self::KEY + Self::TRAIL);
            self.room -= kept;
        }
        kept
    }

    /// Makes room for at least `needed` keys, if the budget covers both their slots and their place
    /// in a layer. That is the only memory check: nothing grows between two rebuilds but those.
    pub fn rebuild(&mut self, needed: usize) {
        let recent = &self.layers[self.layers.len().saturating_sub(3)..];
        let live: usize = recent.iter().map(|layer| layer.len).sum();
        let free = self.budget.saturating_sub(self.stored + self.lent) as u64;
        let sizing = SIZINGS.iter().find_map(|&(sixteenths, percent)| {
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
        for group in recent.iter().flat_map(Layer::slices).flat_map(|block| block.chunks(GROUP)) {
            self.seen.insert(group.iter().copied());
        }
    }
}

//! Telling new positions from those that a breadth-first search has, one part at a time.
//!
//! Every move can be undone, so a position can only repeat one in its own layer or the two before.
//! The hash set needs no more than one part of those three, and is simply built again for the next.

use crate::bits::Bits;
use crate::blocks::last_move::LastMove;
use crate::blocks::layer::Layer;
use crate::branchless_vec::BranchlessVec;
use crate::key_set::{INSERT_BATCH, KeySet};

/// The slots of a new hash set for each key that it may have to take. It is built again at two.
const SLOTS_PER_KEY: usize = 4;
/// A small set fits the nearest cache anyway, and may as well be built less often.
const SPARE_BYTES: usize = 8 << 10;

/// Some new positions, and the last move of each.
pub(super) type Block<const K: usize, const M: usize> = (Box<[Bits<K>]>, Box<[LastMove<M>]>);

/// A test of whether a new position is worth keeping, unless all are.
pub(in crate::blocks) type Keep<'a, const K: usize> = Option<&'a (dyn Fn(Bits<K>) -> bool + Sync)>;

pub(super) struct Sieve<const K: usize, const M: usize> {
    seen: KeySet<K>,
    /// How many more keys `seen` may take.
    pub room: usize,
    /// The indices of the new positions in a batch.
    fresh: BranchlessVec<u32>,
    /// The new positions since the last [block](Self::take).
    pub keys: Vec<Bits<K>>,
    last_moves: Vec<LastMove<M>>,
}

impl<const K: usize, const M: usize> Sieve<K, M> {
    pub fn new() -> Self {
        let (seen, keys, last_moves) = Default::default();
        Self { seen, room: 0, fresh: BranchlessVec::new(), keys, last_moves }
    }

    /// The bytes of a hash set for so many `keys`.
    pub fn bytes_for(keys: usize) -> usize {
        SLOTS_PER_KEY * (keys * size_of::<Bits<K>>() + SPARE_BYTES)
    }

    pub fn bytes(&self) -> usize {
        self.seen.slots() * size_of::<Bits<K>>()
    }

    /// Starts anew, for so many `incoming` positions of one `part` of the last of `recent` layers.
    pub fn load(&mut self, recent: &[Layer<K>], part: usize, incoming: usize) {
        let parts = recent[recent.len() - 1].parts;
        let known = || recent.iter().flat_map(|layer| layer.around(part, parts));
        let held: usize = known().map(<[_]>::len).sum();
        let wanted = Self::bytes_for(held + incoming) / size_of::<Bits<K>>();
        // One that is about the right size is reused.
        let suits = (wanted / 4 * 3..2 * wanted).contains(&self.seen.slots());
        self.seen.reset(if suits { self.seen.slots() } else { wanted });
        self.room = self.seen.slots() / 2 - held;
        for group in known().flat_map(|block| block.chunks(INSERT_BATCH)) {
            self.seen.insert(group.iter().copied());
        }
    }

    /// Adds those of `batch` that are new and pass `keep`. There must be room for them all.
    #[inline(always)]
    pub fn sift<T>(
        &mut self,
        batch: &[T],
        key: impl Fn(&T) -> Bits<K> + Copy,
        last_move: impl Fn(usize) -> LastMove<M>,
        keep: Keep<K>,
    ) {
        self.fresh.len = 0;
        let (fresh, mut count) = (self.fresh.spare(batch.len(), 0), 0);
        for (first, group) in (0..).step_by(INSERT_BATCH).zip(batch.chunks(INSERT_BATCH)) {
            let are_new = self.seen.insert(group.iter().map(key));
            for (index, &is_new) in (first..).zip(&are_new[..group.len()]) {
                fresh[count] = index;
                count += usize::from(is_new);
            }
        }
        (self.fresh.len, self.room) = (count, self.room - count);
        if let Some(keep) = keep {
            self.fresh.retain(|&index| keep(key(&batch[index as usize])));
        }
        let fresh = self.fresh.as_slice().iter().map(|&index| index as usize);
        self.keys.extend(fresh.clone().map(|index| key(&batch[index])));
        self.last_moves.extend(fresh.map(last_move));
    }

    /// The positions that have been added since it was last asked.
    pub fn take(&mut self) -> Block<K, M> {
        let block = (self.keys[..].into(), self.last_moves[..].into());
        self.keys.clear();
        self.last_moves.clear();
        block
    }
}

//! How a frontier search shares out its memory. Each byte that grows with the search is counted before
//! it is allocated.

use super::sieve::Sieve;
use super::worker::Worker;
use super::{FrontierSearch, recent};
use crate::Progress;
use crate::blocks::last_move::LastMove;

/// The bytes of keys in one part of three layers, whose hash set then fits a core's own cache.
pub(super) const PART_BYTES: usize = 96 << 10;
/// With more parts, posting would miss the cache.
const MAX_PARTS: usize = 1024;
/// The bytes that a worker needs for itself: mostly a batch of successors, and their moves.
const WORKER_BYTES: usize = 256 << 10;
/// A thread is only woken for this many positions of a layer.
const POSITIONS_PER_THREAD: usize = 600;
/// A round costs a pass over three layers. The memory counts as full when it leaves room for only
/// one successor for so many of their positions.
const THINNEST_ROUND: usize = 48;

impl<const K: usize, const M: usize> FrontierSearch<'_, K, M> {
    pub fn progress(&self) -> Progress {
        let mailboxes: usize = self.workers.iter().map(Worker::mailbox_bytes).sum();
        let memory = (self.stored + self.sieve_bytes() + mailboxes) as u64;
        Progress { depth: self.depth() as u32, positions: self.positions, memory }
    }

    /// The most positions that the memory leaves room for in the next layer.
    pub fn room(&self) -> usize {
        let last_moves = self.widths().1 * size_of::<LastMove<M>>();
        (self.budget() / 10 * 9).saturating_sub(self.stored - last_moves) / Self::SUCCESSOR
    }

    /// Gives up so many `bytes` of its memory, if they are a small part of it.
    pub fn lend(&mut self, bytes: u64) -> bool {
        let can_spare = bytes <= self.limits.max_memory / 16;
        self.limits = self.limits.less(bytes * u64::from(can_spare));
        can_spare
    }

    /// Forgets the layers that no new position can repeat, where that saves enough
    /// to be worth the time. Layer 0 is kept.
    pub fn forget_old_layers(&mut self) {
        let (old, worthwhile) = (1..self.depth().max(2) - 1, self.share(PART_BYTES));
        if self.stored > 2 * worthwhile {
            let layers = self.layers.get_mut(old).into_iter().flatten().rev();
            for layer in layers.take_while(|layer| !layer.is_forgotten()) {
                self.stored -= layer.bytes();
                layer.forget();
                self.stored += layer.bytes();
            }
        }
    }

    /// How much mail each of so many threads may have for each part in the next round, unless the
    /// memory is full. This is the only check of a round, so it allows for all the mail being new.
    pub(super) fn mailbox_capacity(&self, parts: usize, threads: usize) -> Option<usize> {
        let live = self.live();
        // A part may be sifted against one of an older layer that is larger.
        let known: usize = recent(&self.layers).iter().map(|it| it.len / it.parts.min(parts)).sum();
        let tables = self.sieve_bytes().max(threads * Sieve::<K, M>::bytes_for(known));
        // In a mailbox and in a block; and for one part a thread, in a sieve.
        let each = 2 * Self::SUCCESSOR + (5 * Self::SUCCESSOR * threads).div_ceil(parts);
        let affordable = self.free().saturating_sub(tables) / each;
        let capacity = |successors: usize| successors / (parts * threads);
        // Few sizes are used, so that mailboxes can mostly be reused.
        let wanted = (capacity(live) + 64).next_power_of_two();
        let most = 1 << capacity(affordable).checked_ilog2()?;
        (affordable >= live / THINNEST_ROUND).then_some(wanted.min(most))
    }

    /// Gives the number of threads that the last layer is worth, and sees that each has a worker.
    pub(super) fn hire(&mut self) -> usize {
        let affordable = self.budget() / (32 * PART_BYTES);
        let threads =
            self.threads.min(self.widths().1 / POSITIONS_PER_THREAD).min(affordable).max(1);
        while self.workers.len() < threads {
            self.workers.push(Worker::new(self.space, &self.mirrors));
            self.sieves.push(Sieve::new());
        }
        threads
    }

    pub(super) fn parts_for(&self, positions: usize) -> usize {
        let parts = positions.div_ceil(self.share(PART_BYTES) / Self::KEY + 1);
        // One part needs no mail, and so is faster than a few.
        if parts <= 2 { 1 } else { parts.min(MAX_PARTS).next_power_of_two() }
    }

    /// The positions that a new one may repeat.
    pub(super) fn live(&self) -> usize {
        recent(&self.layers).iter().map(|layer| layer.len).sum()
    }

    /// So many `bytes`, or fewer under a small memory limit.
    pub(super) fn share(&self, bytes: usize) -> usize {
        bytes.min(self.budget() / 32)
    }

    fn sieve_bytes(&self) -> usize {
        self.sieves.iter().map(Sieve::bytes).sum()
    }

    fn budget(&self) -> usize {
        usize::try_from(self.limits.max_memory).unwrap_or(usize::MAX)
    }

    /// The bytes that are left for sieves, mailboxes and new positions.
    pub(super) fn free(&self) -> usize {
        self.budget().saturating_sub(self.stored + self.workers.len() * self.share(WORKER_BYTES))
    }
}

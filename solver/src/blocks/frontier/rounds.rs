//! The rounds in which a layer is built.
//!
//! A round has two phases. First each [`Worker`] expands positions of the last layer, and posts their
//! successors to a mailbox for each [part](crate::blocks::layer). Then each part's mail goes through
//! a [`Sieve`]. No table holds a whole layer, so a position costs little more than its key, and no two
//! threads write to the same place. The order within a layer depends on the threads and the memory,
//! but its contents do not.

use super::memory::PART_BYTES;
use super::sieve::{Keep, Sieve};
use super::worker::Worker;
use super::{FrontierSearch, Watcher, each, recent};
use crate::Limit;

/// The batches that a thread expands, and the parts that it sifts, between two calls of the watcher.
const BATCHES_PER_STEP: usize = 64;
const PARTS_PER_STEP: usize = 8;

impl<const K: usize, const M: usize> FrontierSearch<'_, K, M> {
    /// A round for a layer of one part. That needs no mail, and its sieve is good for many rounds.
    pub(super) fn small_round(&mut self, keep: Keep<K>) {
        let (most, free, live) =
            (self.share(PART_BYTES) / Self::SUCCESSOR, self.free(), self.live());
        self.workers.iter_mut().for_each(|worker| worker.open_mailboxes(0, 0));
        let Self { layers, queue, mirrors, .. } = self;
        let (worker, sieve) = (&mut self.workers[0], &mut self.sieves[0]);
        let fetch =
            |worker: &mut Worker<K, M>| worker.fetch(&layers[layers.len() - 2], queue, mirrors);
        fetch(worker);
        let must_load = sieve.room < worker.pending;
        let table = if must_load { Sieve::<K, M>::bytes_for(live + worker.pending) } else { 0 };
        if table.max(sieve.bytes()) + (most + worker.pending) * Self::SUCCESSOR > free {
            return self.is_full = true;
        } else if must_load {
            sieve.load(recent(layers), 0, worker.pending);
        }
        while sieve.keys.len() <= most && fetch(worker) && worker.pending <= sieve.room {
            sieve.sift(worker.successors(), |&key| key, |index| worker.last_move(index), keep);
            worker.pending = 0;
        }
        let block = sieve.take();
        self.store(block);
    }

    pub(super) fn round(
        &mut self,
        threads: usize,
        keep: Keep<K>,
        watch: Watcher,
    ) -> Result<(), Limit> {
        let parts = self.layers[self.depth()].parts;
        let Some(capacity) = self.mailbox_capacity(parts, threads) else {
            self.is_full = true;
            return Ok(());
        };
        for (thread, worker) in self.workers.iter_mut().enumerate() {
            worker.open_mailboxes(if thread < threads { parts } else { 0 }, capacity);
        }
        loop {
            let Self { layers, queue, mirrors, workers, .. } = self;
            let can_go_on = each(&mut workers[..threads], |_, worker| {
                (0..BATCHES_PER_STEP).all(|_| {
                    worker.fetch(&layers[layers.len() - 2], queue, mirrors) && worker.post()
                })
            });
            if !can_go_on.contains(&true) {
                break;
            }
            self.report(watch)?;
        }
        let share = parts.div_ceil(threads).min(PARTS_PER_STEP);
        for first in (0..parts).step_by(threads * share) {
            let (workers, layers) = (&self.workers[..threads], &self.layers);
            let blocks = each(&mut self.sieves[..threads], |thread, sieve| {
                Vec::from_iter((first + thread * share..parts).take(share).map(|part| {
                    let mail = workers.iter().map(|worker| &worker.mailboxes[part]);
                    sieve.load(recent(layers), part, mail.clone().map(Vec::len).sum());
                    mail.for_each(|mail| sieve.sift(mail, |it| it.0, |index| mail[index].1, keep));
                    // The set is of no use for any other part.
                    sieve.room = 0;
                    sieve.take()
                }))
            });
            blocks.into_iter().flatten().for_each(|block| self.store(block));
            self.report(watch)?;
        }
        Ok(())
    }
}

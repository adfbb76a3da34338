//! Breadth-first search, one layer at a time, on one thread or many.
//!
//! Positions are dealt to [`Shard`]s by their hash. A round has two halves: each worker expands
//! some of its shard's last layer and sorts what it finds into one outbox a shard; then each shard
//! absorbs its mail. No two threads ever share a table. The order within a layer depends on the
//! number of shards, but the set does not, and no answer depends on the order.

use rayon::prelude::*;

use super::finish_line::FinishLine;
use super::mover::Mover;
use super::place::PlaceId;
use super::shard::{Layer, Shard};
use super::space::Space;
use super::trail::{Found, Trail};
use crate::bits::{Bits, scale};
use crate::tray::Tray;
use crate::{Limit, Limits, Progress};

/// The bytes of positions that a worker finds in one round.
const ROUND_BYTES: usize = 256 << 10;
/// Smaller layers are not worth waking other threads for.
const PARALLEL_LAYER: usize = 800;
/// Up to this many outboxes, sifting the mail once for each is quicker than sorting it.
const FEW_SHARDS: usize = 3;
const MAX_SHARDS: usize = 32;

/// Is told how a search is going, and says whether to go on.
pub type Watcher<'a> = &'a mut dyn FnMut(Progress) -> bool;

struct Worker<'a, const K: usize, const M: usize> {
    shard: Shard<K, M>,
    mover: Mover<'a, K, M>,
    /// The trails of the layer being expanded. Each block is freed once it is used.
    trails: Vec<Box<[Trail<M>]>>,
    /// The block and the position within it to expand next.
    cursor: (usize, usize),
    found: Tray<Found<K, M>>,
    /// What was found for each shard; between the halves of a round, what each worker sent.
    mail: Vec<Tray<Found<K, M>>>,
    /// The lowest solved position one move from the last layer.
    solved: Option<Bits<K>>,
    /// Whether a piece has ever left each place.
    left: Vec<bool>,
    count: u64,
}

impl<const K: usize, const M: usize> Worker<'_, K, M> {
    fn is_done(&self) -> bool {
        self.cursor.0 == self.trails.len()
    }

    fn expand(&mut self) {
        let layer = &self.shard.layers[self.shard.layers.len() - 2];
        while size_of_val(self.found.as_slice()) < ROUND_BYTES && self.cursor.0 < self.trails.len()
        {
            let (block, index) = self.cursor;
            let keys = &layer.blocks[block];
            let batch = index..keys.len().min(index + self.mover.batch);
            let trails = &self.trails[block][batch.clone()];
            trails.iter().for_each(|trail| self.left[trail.from as usize] = true);
            self.cursor = (block, batch.end);
            self.mover.expand(&keys[batch], trails, |_| u64::MAX, &mut self.found);
            if self.cursor.1 == keys.len() {
                self.shard.lent -= size_of_val(&*std::mem::take(&mut self.trails[block]));
                self.cursor = (block + 1, 0);
            }
        }
        self.post();
    }

    /// Empties `found` into the outboxes.
    fn post(&mut self) {
        if let [only] = &mut self.mail[..] {
            return std::mem::swap(only, &mut self.found);
        }
        let (shards, found) =
            (self.mail.len(), &self.found.items[..std::mem::take(&mut self.found.len)]);
        if shards > FEW_SHARDS {
            return found.iter().for_each(|&it| self.mail[shard_of(it.0, shards)].push(it));
        }
        for group in found.chunks(256) {
            let mut owners = [0; 256];
            owners.iter_mut().zip(group).for_each(|(owner, it)| *owner = shard_of(it.0, shards));
            for (shard, outbox) in self.mail.iter_mut().enumerate() {
                let (spare, mut count) = (outbox.spare(group.len(), group[0]), 0);
                for (&it, owner) in group.iter().zip(owners) {
                    spare[count] = it;
                    count += usize::from(owner == shard);
                }
                outbox.len += count;
            }
        }
    }

    fn incoming(&self) -> usize {
        self.mail.iter().map(|tray| tray.len).sum()
    }

    fn absorb(&mut self, rebuild: bool) {
        if rebuild {
            self.shard.rebuild(self.incoming());
        }
        for batch in &mut self.mail {
            self.count += self.shard.absorb(batch) as u64;
        }
    }
}

#[inline(always)]
fn shard_of<const K: usize>(key: Bits<K>, shards: usize) -> usize {
    // The high bits of the hash choose the slot, so they must not choose the shard too.
    scale(key.scramble().wrapping_mul(0xbf58_476d_1ce4_e5b9), shards)
}

pub(super) struct Sweep<'a, const K: usize, const M: usize> {
    workers: Vec<Worker<'a, K, M>>,
    limits: Limits,
}

impl<'a, const K: usize, const M: usize> Sweep<'a, K, M> {
    /// A search whose layer 0 is `sources`.
    pub fn new(
        space: &'a Space<K, M>,
        sources: impl IntoIterator<Item = Bits<K>>,
        limits: Limits,
        threads: usize,
    ) -> Self {
        // What a worker finds and its outboxes take up to four times a round's bytes, so a small
        // budget is not split among many.
        let memory = usize::try_from(limits.max_memory).unwrap_or(usize::MAX);
        let shards = threads.min(memory / (16 * ROUND_BYTES)).clamp(1, MAX_SHARDS);
        let budget = memory / shards - (4 * ROUND_BYTES).min(memory / 2);
        let worker = |_| Worker {
            shard: Shard::new(budget),
            mover: Mover::new(space),
            trails: Vec::new(),
            cursor: (0, 0),
            found: Tray::new(),
            mail: (0..shards).map(|_| Tray::new()).collect(),
            solved: None,
            left: vec![false; space.corners.len()],
            count: 0,
        };
        let mut workers: Vec<Worker<K, M>> = (0..shards).map(worker).collect();
        for key in sources {
            let worker = &mut workers[shard_of(key, shards)];
            worker.mail[0].push((key, Trail::none(space.occupied(key))));
            if size_of_val(worker.mail[0].as_slice()) >= ROUND_BYTES {
                worker.absorb(!worker.shard.has_room(worker.incoming()));
            }
        }
        workers.iter_mut().for_each(|worker| worker.absorb(true));
        Self { workers, limits }
    }

    /// The depth of the last layer.
    pub fn depth(&self) -> usize {
        self.workers[0].shard.layers.len() - 1
    }

    pub fn progress(&self) -> Progress {
        Progress {
            depth: self.depth() as u32,
            positions: self.workers.iter().map(|worker| worker.count).sum(),
            memory: self.workers.iter().map(|worker| worker.shard.bytes() as u64).sum(),
        }
    }

    /// The positions at `depth`, in blocks.
    pub fn layer(&self, depth: usize) -> impl Iterator<Item = &[Bits<K>]> {
        self.workers.iter().flat_map(move |worker| worker.shard.layers[depth].slices())
    }

    pub fn layer_len(&self, depth: usize) -> usize {
        self.workers.iter().map(|worker| worker.shard.layers[depth].len).sum()
    }

    /// Whether a piece has left `place` on the way to any position before the last layer.
    pub fn has_left(&self, place: PlaceId) -> bool {
        self.workers.iter().any(|worker| worker.left[place as usize])
    }

    /// The layers of an exhausted search.
    pub fn into_layers(self) -> Vec<Layer<K>> {
        let mut layers: Vec<Layer<K>> = (0..self.depth()).map(|_| Layer::default()).collect();
        for worker in self.workers {
            for (whole, part) in layers.iter_mut().zip(worker.shard.layers) {
                whole.len += part.len;
                whole.blocks.extend(part.blocks);
            }
        }
        // A search from no sources has not even a layer 0.
        layers.retain(|layer| layer.len > 0);
        layers
    }

    pub fn limit(&self) -> Option<Limit> {
        if !self.limits.allows_states(self.progress().positions) {
            return Some(Limit::States);
        }
        self.workers.iter().any(|worker| worker.shard.full).then_some(Limit::Memory)
    }

    /// The lowest solved position one move from the last layer.
    pub fn solved_next(&mut self, line: &FinishLine<K, M>) -> Option<Bits<K>> {
        self.each(self.is_wide(), |Worker { shard, mover, solved, .. }| {
            let blocks = shard.layers.last().into_iter().flat_map(Layer::slices).zip(&shard.trails);
            *solved = blocks.filter_map(|(keys, trails)| line.crossed(keys, trails, mover)).min();
        });
        self.workers.iter().filter_map(|worker| worker.solved).min()
    }

    /// Searches one more layer, and says whether it has any position. After a limit it is unfinished.
    pub fn advance(&mut self, watch: Watcher) -> Result<bool, Limit> {
        let parallel = self.is_wide();
        for worker in &mut self.workers {
            (worker.trails, worker.cursor) = (worker.shard.open_layer(), (0, 0));
        }
        while self.limit().is_none() && !self.workers.iter().all(Worker::is_done) {
            self.each(parallel, Worker::expand);
            self.deliver();
            // Shards that rebuilt their sets in different rounds would take turns to wait.
            let rebuild =
                self.workers.iter().any(|worker| !worker.shard.has_room(worker.incoming()));
            self.each(parallel, |worker| worker.absorb(rebuild));
            if !watch(self.progress()) {
                return Err(Limit::Stopped);
            }
        }
        self.limit().map_or(Ok(self.layer_len(self.depth()) > 0), Err)
    }

    fn is_wide(&self) -> bool {
        self.workers.len() > 1 && self.layer_len(self.depth()) >= PARALLEL_LAYER
    }

    fn each(&mut self, parallel: bool, work: impl Fn(&mut Worker<'a, K, M>) + Send + Sync) {
        if parallel {
            self.workers.par_iter_mut().with_max_len(1).for_each(work);
        } else {
            self.workers.iter_mut().for_each(work);
        }
    }

    /// Swaps each worker's outbox for another with that one's outbox for it.
    fn deliver(&mut self) {
        for second in 1..self.workers.len() {
            let (before, rest) = self.workers.split_at_mut(second);
            for (first, worker) in before.iter_mut().enumerate() {
                std::mem::swap(&mut worker.mail[second], &mut rest[0].mail[first]);
            }
        }
    }
}

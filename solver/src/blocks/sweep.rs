//! Breadth-first search, one layer at a time, on one thread or many.
//!
//! Positions are dealt to [`Shard`]s by their hash. A round has two halves: each worker expands
//! some of its shard's last layer and sorts what it finds into one outbox a shard; then each shard
//! absorbs its mail. No two threads ever share a table. The order within a layer depends on the
//! number of shards, but the set does not, and no answer depends on the order.

use rayon::prelude::*;

use super::mover::{Found, Mover, Trail, Tray};
use super::place::PlaceId;
use super::shard::{Layer, Shard};
use super::space::Space;
use crate::bits::{Bits, scale};
use crate::{Limit, Limits, Progress};

/// The bytes of positions that a worker finds in one round.
const ROUND_BYTES: usize = 192 << 10;
/// Smaller layers are not worth waking other threads for.
const PARALLEL_LAYER: usize = 1500;
const MAX_SHARDS: usize = 32;

/// Is told how a search is going, and says whether to go on.
pub type Watcher<'a> = &'a mut dyn FnMut(Progress) -> bool;

/// What came of searching one more layer.
pub(super) enum Advance<const K: usize> {
    Grown,
    /// The new layer holds solved positions, of which this is the lowest.
    Solved(Bits<K>),
    /// There are no more positions.
    Exhausted,
    /// The new layer is unfinished. If goals were sought, it holds none unless this is `Stopped`.
    Limit(Limit),
}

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
    solved: Option<Bits<K>>,
    /// Whether a piece has ever left each place.
    left: Vec<bool>,
    count: u64,
}

impl<const K: usize, const M: usize> Worker<'_, K, M> {
    fn is_done(&self) -> bool {
        self.cursor.0 == self.trails.len()
    }

    fn expand(&mut self, space: &Space<K, M>) {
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
        let solved =
            self.found.as_slice().iter().map(|found| found.0).filter(|&key| space.is_solved(key));
        self.solved = solved.chain(self.solved).min();
        self.post();
    }

    /// Empties `found` into the outboxes.
    fn post(&mut self) {
        if let [only] = &mut self.mail[..] {
            return std::mem::swap(only, &mut self.found);
        }
        let shards = self.mail.len();
        for &found in &self.found.items[..std::mem::take(&mut self.found.len)] {
            self.mail[shard_of(found.0, shards)].push(found);
        }
    }

    fn absorb(&mut self) {
        for batch in &mut self.mail {
            self.count += self.shard.absorb(batch) as u64;
        }
    }
}

#[inline(always)]
fn shard_of<const K: usize>(key: Bits<K>, shards: usize) -> usize {
    // The high bits of the hash choose the slot, so they must not choose the shard too.
    if shards == 1 { 0 } else { scale(key.scramble() << 32, shards) }
}

pub(super) struct Sweep<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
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
        // Outboxes take up to twice a round's bytes. A small budget is not split into crumbs.
        let memory = usize::try_from(limits.max_memory).unwrap_or(usize::MAX);
        let shards = threads.min(memory / (16 * ROUND_BYTES)).clamp(1, MAX_SHARDS);
        let budget = memory / shards - (2 * ROUND_BYTES).min(memory / 2);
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
                worker.absorb();
            }
        }
        workers.iter_mut().for_each(Worker::absorb);
        Self { space, workers, limits }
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

    /// Searches one more layer.
    ///
    /// With `seek_goal`, meeting a goal or a limit stops the storing but not the looking, so the
    /// answer is the same in whatever order the layer is expanded.
    pub fn advance(&mut self, seek_goal: bool, watch: Watcher) -> Advance<K> {
        let parallel = self.workers.len() > 1 && self.layer_len(self.depth()) >= PARALLEL_LAYER;
        for worker in &mut self.workers {
            (worker.trails, worker.cursor, worker.solved) =
                (worker.shard.open_layer(), (0, 0), None);
        }
        let space = self.space;
        let mut solved = None;
        while !self.workers.iter().all(Worker::is_done) {
            self.each(parallel, |worker| worker.expand(space));
            solved =
                self.workers.iter().filter_map(|worker| worker.solved).min().filter(|_| seek_goal);
            if solved.is_none() && self.limit().is_none() {
                self.deliver();
                self.each(parallel, Worker::absorb);
            } else if seek_goal {
                self.workers
                    .iter_mut()
                    .flat_map(|worker| &mut worker.mail)
                    .for_each(|tray| tray.len = 0);
            } else {
                break;
            }
            if !watch(self.progress()) {
                return Advance::Limit(Limit::Stopped);
            }
        }
        match (solved, self.limit()) {
            (Some(key), _) => Advance::Solved(key),
            (None, Some(limit)) => Advance::Limit(limit),
            (None, None) if self.layer_len(self.depth()) == 0 => Advance::Exhausted,
            (None, None) => Advance::Grown,
        }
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

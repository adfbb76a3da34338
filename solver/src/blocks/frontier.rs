//! Frontier search: breadth-first search that looks for duplicates in the last three layers only.
//!
//! Older layers are kept as plain lists, to trace a solution back through. Each thread owns one
//! [`Bucket`] of positions, chosen by hash, so no two threads share a table. A round has two
//! phases: each worker expands part of its last layer into one mailbox for each bucket; then each
//! bucket takes in what was sent to it. The order within a layer depends on the number of buckets,
//! but its contents do not.

use rayon::prelude::*;

use super::bucket::{Bucket, Layer};
use super::expander::Expander;
use super::last_move::{LastMove, Successor};
use super::near_goal::NearGoalTest;
use super::placement::PlacementId;
use super::space::Space;
use crate::bits::{Bits, hash_to_range};
use crate::branchless_vec::BranchlessVec;
use crate::{Limit, Limits, Progress};

/// The bytes of positions that a worker finds in one round: few enough to stay in the cache. A
/// rough choice, with no recorded measurement.
const ROUND_BYTES: usize = 256 << 10;
/// Smaller layers are not worth waking other threads for. A rough choice, with no recorded
/// measurement.
const MIN_PARALLEL_LAYER: usize = 800;
/// Up to this many buckets, one branchless pass for each is used instead of a single pass that
/// branches. A rough choice, with no recorded measurement.
const FEW_BUCKETS: usize = 3;
const MAX_BUCKETS: usize = 32;

/// A callback that is given the progress of a search, and returns false to stop it.
pub type Watcher<'a> = &'a mut dyn FnMut(Progress) -> bool;

struct Worker<'a, const K: usize, const M: usize> {
    bucket: Bucket<K, M>,
    expander: Expander<'a, K, M>,
    /// The last move of each position in the layer being expanded. Each block is freed after use.
    last_moves: Vec<Box<[LastMove<M>]>>,
    /// The block and the position within it to expand next.
    cursor: (usize, usize),
    found: BranchlessVec<Successor<K, M>>,
    /// In the first phase of a round, what this worker found for each bucket. In the second, what
    /// each worker found for this one.
    mailboxes: Vec<BranchlessVec<Successor<K, M>>>,
    /// The lowest solved position one move from the last layer.
    solved: Option<Bits<K>>,
    /// Whether a piece has ever left each placement.
    left: Vec<bool>,
    count: u64,
}

impl<const K: usize, const M: usize> Worker<'_, K, M> {
    fn is_done(&self) -> bool {
        self.cursor.0 == self.last_moves.len()
    }

    fn expand(&mut self, keep: Option<&(dyn Fn(Bits<K>) -> bool + Sync)>) {
        let layer = &self.bucket.layers[self.bucket.layers.len() - 2];
        while size_of_val(self.found.as_slice()) < ROUND_BYTES
            && self.cursor.0 < self.last_moves.len()
        {
            let (block, index) = self.cursor;
            let keys = &layer.blocks[block];
            let batch = index..keys.len().min(index + self.expander.batch);
            let last_moves = &self.last_moves[block][batch.clone()];
            last_moves.iter().for_each(|last_move| self.left[last_move.from as usize] = true);
            self.cursor = (block, batch.end);
            self.expander.expand(&keys[batch], last_moves, |_| u64::MAX, &mut self.found);
            if self.cursor.1 == keys.len() {
                self.bucket.expanding_bytes -=
                    size_of_val(&*std::mem::take(&mut self.last_moves[block]));
                self.cursor = (block + 1, 0);
            }
        }
        if let Some(keep) = keep {
            self.found.retain(|found| keep(found.0));
        }
        self.post();
    }

    /// Empties `found` into the mailboxes.
    fn post(&mut self) {
        if let [only] = &mut self.mailboxes[..] {
            return std::mem::swap(only, &mut self.found);
        }
        let (buckets, found) =
            (self.mailboxes.len(), &self.found.items[..std::mem::take(&mut self.found.len)]);
        if buckets > FEW_BUCKETS {
            return found.iter().for_each(|&it| self.mailboxes[bucket_of(it.0, buckets)].push(it));
        }
        for group in found.chunks(256) {
            let mut owners = [0; 256];
            owners.iter_mut().zip(group).for_each(|(owner, it)| *owner = bucket_of(it.0, buckets));
            for (bucket, mailbox) in self.mailboxes.iter_mut().enumerate() {
                let (spare, mut count) = (mailbox.spare(group.len(), group[0]), 0);
                for (&it, owner) in group.iter().zip(owners) {
                    spare[count] = it;
                    count += usize::from(owner == bucket);
                }
                mailbox.len += count;
            }
        }
    }

    fn incoming(&self) -> usize {
        self.mailboxes.iter().map(|tray| tray.len).sum()
    }

    fn absorb(&mut self, rebuild: bool) {
        if rebuild {
            self.bucket.rebuild(self.incoming());
        }
        for batch in &mut self.mailboxes {
            self.count += self.bucket.absorb(batch) as u64;
        }
    }
}

#[inline(always)]
fn bucket_of<const K: usize>(key: Bits<K>, buckets: usize) -> usize {
    // The high bits of the hash choose the slot, so they must not choose the bucket too.
    hash_to_range(key.hash().wrapping_mul(0xbf58_476d_1ce4_e5b9), buckets)
}

pub(super) struct FrontierSearch<'a, const K: usize, const M: usize> {
    workers: Vec<Worker<'a, K, M>>,
    limits: Limits,
}

impl<'a, const K: usize, const M: usize> FrontierSearch<'a, K, M> {
    /// A search whose layer 0 is `sources`.
    pub fn new(
        space: &'a Space<K, M>,
        sources: impl IntoIterator<Item = Bits<K>>,
        limits: Limits,
        threads: usize,
    ) -> Self {
        // What a worker finds and its mailboxes take up to four times a round's bytes, so a small
        // budget is not split among many.
        let memory = usize::try_from(limits.max_memory).unwrap_or(usize::MAX);
        let buckets = threads.min(memory / (16 * ROUND_BYTES)).clamp(1, MAX_BUCKETS);
        let budget = memory / buckets - (4 * ROUND_BYTES).min(memory / 2);
        let worker = |_| Worker {
            bucket: Bucket::new(budget),
            expander: Expander::new(space),
            last_moves: Vec::new(),
            cursor: (0, 0),
            found: BranchlessVec::new(),
            mailboxes: (0..buckets).map(|_| BranchlessVec::new()).collect(),
            solved: None,
            left: vec![false; space.corners.len()],
            count: 0,
        };
        let mut workers: Vec<Worker<K, M>> = (0..buckets).map(worker).collect();
        for key in sources {
            let worker = &mut workers[bucket_of(key, buckets)];
            worker.mailboxes[0].push((key, LastMove::none(space.occupied(key))));
            if size_of_val(worker.mailboxes[0].as_slice()) >= ROUND_BYTES {
                worker.absorb(!worker.bucket.has_room(worker.incoming()));
            }
        }
        workers.iter_mut().for_each(|worker| worker.absorb(true));
        Self { workers, limits }
    }

    /// The depth of the last layer.
    pub fn depth(&self) -> usize {
        self.workers[0].bucket.layers.len() - 1
    }

    pub fn progress(&self) -> Progress {
        Progress {
            depth: self.depth() as u32,
            positions: self.workers.iter().map(|worker| worker.count).sum(),
            memory: self.workers.iter().map(|worker| worker.bucket.bytes() as u64).sum(),
        }
    }

    /// The positions at `depth`, in blocks.
    pub fn layer(&self, depth: usize) -> impl Iterator<Item = &[Bits<K>]> {
        self.workers.iter().flat_map(move |worker| worker.bucket.layers[depth].slices())
    }

    pub fn layer_len(&self, depth: usize) -> usize {
        self.workers.iter().map(|worker| worker.bucket.layers[depth].len).sum()
    }

    /// Whether a piece has left `placement` on the way to any position before the last layer.
    pub fn has_left(&self, placement: PlacementId) -> bool {
        self.workers.iter().any(|worker| worker.left[placement as usize])
    }

    /// The layers of an exhausted search.
    pub fn into_layers(self) -> Vec<Layer<K>> {
        let mut layers: Vec<Layer<K>> = (0..self.depth()).map(|_| Layer::default()).collect();
        for worker in self.workers {
            for (whole, part) in layers.iter_mut().zip(worker.bucket.layers) {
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
        self.workers.iter().any(|worker| worker.bucket.full).then_some(Limit::Memory)
    }

    /// The lowest solved position one move from the last layer.
    pub fn solved_next(&mut self, near_goal: &NearGoalTest<K, M>) -> Option<Bits<K>> {
        self.each(self.is_wide(), |Worker { bucket, expander, solved, .. }| {
            let blocks =
                bucket.layers.last().into_iter().flat_map(Layer::slices).zip(&bucket.last_moves);
            *solved = blocks
                .filter_map(|(keys, last_moves)| {
                    near_goal.solved_successor(keys, last_moves, expander)
                })
                .min();
        });
        self.workers.iter().filter_map(|worker| worker.solved).min()
    }

    /// Searches one more layer, and says whether it has any position. After a limit it is
    /// unfinished.
    pub fn advance(&mut self, watch: Watcher) -> Result<bool, Limit> {
        self.advance_keeping(None, watch)
    }

    /// As [`Self::advance`], with only the positions that pass `keep`. One that is left out must be
    /// left out of later layers too, and so must all that only it leads to as soon.
    pub fn advance_keeping(
        &mut self,
        keep: Option<&(dyn Fn(Bits<K>) -> bool + Sync)>,
        watch: Watcher,
    ) -> Result<bool, Limit> {
        let parallel = self.is_wide();
        for worker in &mut self.workers {
            (worker.last_moves, worker.cursor) = (worker.bucket.open_layer(), (0, 0));
        }
        while self.limit().is_none() && !self.workers.iter().all(Worker::is_done) {
            self.each(parallel, |worker| worker.expand(keep));
            self.deliver();
            // All buckets rebuild their hash sets in the same round, or they would take turns to
            // wait.
            let rebuild =
                self.workers.iter().any(|worker| !worker.bucket.has_room(worker.incoming()));
            self.each(parallel, |worker| worker.absorb(rebuild));
            if !watch(self.progress()) {
                return Err(Limit::Stopped);
            }
        }
        self.limit().map_or(Ok(self.layer_len(self.depth()) > 0), Err)
    }

    fn is_wide(&self) -> bool {
        self.workers.len() > 1 && self.layer_len(self.depth()) >= MIN_PARALLEL_LAYER
    }

    fn each(&mut self, parallel: bool, work: impl Fn(&mut Worker<'a, K, M>) + Send + Sync) {
        // WebAssembly has one thread, and can leave out the code for more.
        if parallel && cfg!(not(target_family = "wasm")) {
            self.workers.par_iter_mut().with_max_len(1).for_each(work);
        } else {
            self.workers.iter_mut().for_each(work);
        }
    }

    /// For each pair of workers, swaps the mailboxes that they filled for each other.
    fn deliver(&mut self) {
        for second in 1..self.workers.len() {
            let (before, rest) = self.workers.split_at_mut(second);
            for (first, worker) in before.iter_mut().enumerate() {
                std::mem::swap(&mut worker.mailboxes[second], &mut rest[0].mailboxes[first]);
            }
        }
    }
}

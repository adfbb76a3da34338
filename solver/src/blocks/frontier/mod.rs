//! Frontier search: breadth-first search that looks for duplicates in the last three layers only.
//!
//! Layers are built in [`rounds`], as large as the [`memory`] allows.

mod memory;
mod rounds;
mod sieve;
mod worker;

use rayon::prelude::*;

pub(super) use self::sieve::Keep;
use self::sieve::{Block, Sieve};
use self::worker::{Queue, Worker};
use super::last_move::{LastMove, Successor};
use super::layer::{Layer, part_of};
use super::mirrors::Mirrors;
use super::near_goal::NearGoalTest;
use super::space::Space;
use crate::bits::Bits;
use crate::{Limit, Limits, Progress};

/// A callback that is given the progress of a search, and returns false to stop it.
pub type Watcher<'a> = &'a mut dyn FnMut(Progress) -> bool;

pub(super) struct FrontierSearch<'a, const K: usize, const M: usize> {
    pub space: &'a Space<K, M>,
    pub mirrors: Mirrors,
    /// From depth 0. The last is the one being filled.
    pub layers: Vec<Layer<K>>,
    /// The last move of each position in the last layer, block by block.
    last_moves: Vec<Box<[LastMove<M>]>>,
    /// The same for the layer before, while it is expanded.
    queue: Queue<M>,
    workers: Vec<Worker<'a, K, M>>,
    /// One for each worker.
    sieves: Vec<Sieve<K, M>>,
    threads: usize,
    limits: Limits,
    positions: u64,
    /// The bytes of layers and last moves.
    stored: usize,
    /// Whether the memory has run out, so that the last layer is missing positions.
    is_full: bool,
}

impl<'a, const K: usize, const M: usize> FrontierSearch<'a, K, M> {
    const KEY: usize = size_of::<Bits<K>>();
    const SUCCESSOR: usize = size_of::<Successor<K, M>>();

    /// A search on one thread whose layer 0 is `sources`, which must all differ.
    pub fn new(space: &'a Space<K, M>, sources: Vec<Bits<K>>, limits: Limits) -> Self {
        let mut search = Self {
            space,
            mirrors: Mirrors::default(),
            layers: Vec::new(),
            last_moves: Vec::new(),
            queue: Queue::default(),
            workers: Vec::new(),
            sieves: Vec::new(),
            threads: 1,
            limits,
            positions: 0,
            stored: 0,
            is_full: false,
        };
        let parts = search.parts_for(sources.len());
        let mut blocks = vec![Vec::new(); parts];
        search.is_full = sources.len() * Self::SUCCESSOR > search.free();
        for key in sources.into_iter().filter(|_| !search.is_full) {
            blocks[part_of(key, parts)].push(key);
        }
        search.layers.push(Layer::new(parts));
        for keys in blocks {
            let last_moves = keys.iter().map(|&key| LastMove::none(space.occupied(key))).collect();
            search.store((keys.into(), last_moves));
        }
        search
    }

    /// A search from the start that holds one of each set of mirror images.
    pub fn up_to_mirrors(space: &'a Space<K, M>, limits: Limits, threads: usize) -> Self {
        let mirrors = space.with_placements(Mirrors::of);
        let search = Self::new(space, vec![mirrors.upright(space, space.start())], limits);
        // WebAssembly has one thread, and can leave out the code for more.
        Self { mirrors, threads: if cfg!(target_family = "wasm") { 1 } else { threads }, ..search }
    }

    /// A search from those of the last layer that pass `test`, within what this one leaves of its
    /// limits.
    pub fn branch(&self, test: &(dyn Fn(Bits<K>) -> bool + Sync)) -> Self {
        let blocks = &self.layers[self.depth()].blocks;
        let mut shares = Vec::from_iter(blocks.chunks(blocks.len().div_ceil(self.threads.max(1))));
        let chosen = each(&mut shares, |_, share| {
            Vec::from_iter(share.iter().flatten().copied().filter(|&key| test(key)))
        });
        let mut limits = self.limits.less(self.progress().memory);
        limits.max_states = limits.max_states.map(|most| most.saturating_sub(self.positions));
        let search = Self::new(self.space, chosen.concat(), limits);
        Self { mirrors: self.mirrors.clone(), threads: self.threads, ..search }
    }

    /// Counts the `positions` of a [branch](Self::branch) as its own.
    pub fn count(&mut self, positions: u64) {
        self.positions += positions;
    }

    /// The depth of the last layer.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// The positions at `depth`, in blocks.
    pub fn layer(&self, depth: usize) -> impl Iterator<Item = &[Bits<K>]> {
        self.layers[depth].slices()
    }

    /// The positions in the last layer but one, and in the last.
    pub fn widths(&self) -> (usize, usize) {
        (self.layers[self.depth().saturating_sub(1)].len, self.layers[self.depth()].len)
    }

    /// The positions that the next layer will have, if it grows as the last did.
    pub fn expected_width(&self) -> usize {
        let (before, last) = self.widths();
        last.saturating_mul(last) / before.max(1)
    }

    /// The layers of an exhausted search.
    pub fn into_layers(mut self) -> Vec<Layer<K>> {
        self.layers.retain(|layer| layer.len > 0);
        self.layers
    }

    pub fn limit(&self) -> Option<Limit> {
        self.limits.check(self.positions).err().or(self.is_full.then_some(Limit::Memory))
    }

    /// The lowest upright solved position one move from the last layer.
    pub fn solved_next(&mut self, near_goal: &NearGoalTest<K, M>) -> Option<Bits<K>> {
        let (threads, space, mirrors) = (self.hire(), self.space, &self.mirrors);
        let blocks = self.layers[self.layers.len() - 1].blocks.iter().zip(&self.last_moves);
        let solved = each(&mut self.workers[..threads], |thread, worker| {
            let own = blocks.clone().skip(thread).step_by(threads);
            let (expander, upright) = (&mut worker.expander, |key| mirrors.upright(space, key));
            let solved =
                own.flat_map(|(keys, moves)| near_goal.solved_successors(keys, moves, expander));
            solved.map(upright).min()
        });
        solved.into_iter().flatten().min()
    }

    /// Searches one more layer, and says whether it has any position. After a limit it is
    /// unfinished.
    pub fn advance(&mut self, watch: Watcher) -> Result<bool, Limit> {
        self.advance_keeping(None, watch)
    }

    /// As [`Self::advance`], with only the positions that pass `keep`. One that is left out must be
    /// left out of later layers too, and so must all that only it leads to as soon.
    pub fn advance_keeping(&mut self, keep: Keep<K>, watch: Watcher) -> Result<bool, Limit> {
        let (threads, (before, last)) = (self.hire(), self.widths());
        let parts = self.parts_for((before + last).saturating_add(self.expected_width()));
        // Each part is sifted against a whole part of the last layer, which must not be far larger.
        let parts = parts.min(16 * self.layers[self.depth()].parts);
        let parts = if threads > 1 { parts.max(2 * threads.next_power_of_two()) } else { parts };
        self.layers.push(Layer::new(parts));
        std::mem::swap(self.queue.get_mut().expect("no thread panicked"), &mut self.last_moves);

        while self.limit().is_none() && self.has_work() {
            match parts {
                1 => self.small_round(keep),
                _ => self.round(threads, keep, watch)?,
            }
            self.report(watch)?;
        }
        self.limit().map_or(Ok(self.widths().1 > 0), Err)
    }

    fn store(&mut self, (keys, last_moves): Block<K, M>) {
        let freed: usize = self.workers.iter_mut().map(|it| std::mem::take(&mut it.freed)).sum();
        self.stored = self.stored + keys.len() * Self::SUCCESSOR - freed;
        self.positions += keys.len() as u64;
        self.layers.last_mut().expect("there is always a layer").push(keys);
        self.last_moves.push(last_moves);
    }

    fn report(&self, watch: Watcher) -> Result<(), Limit> {
        if watch(self.progress()) { self.limits.check(self.positions) } else { Err(Limit::Stopped) }
    }

    fn has_work(&mut self) -> bool {
        self.queue.get_mut().is_ok_and(|it| !it.is_empty())
            || self.workers.iter().any(Worker::is_busy)
    }
}

/// The last three.
fn recent<const K: usize>(layers: &[Layer<K>]) -> &[Layer<K>] {
    &layers[layers.len().saturating_sub(3)..]
}

/// Gives each of `items` and its index to `work`, on a thread of its own.
fn each<T: Send, R: Send>(items: &mut [T], work: impl Fn(usize, &mut T) -> R + Sync) -> Vec<R> {
    let work = |(index, item)| work(index, item);
    if items.len() > 1 && cfg!(not(target_family = "wasm")) {
        items.par_iter_mut().enumerate().with_max_len(1).map(work).collect()
    } else {
        items.iter_mut().enumerate().map(work).collect()
    }
}

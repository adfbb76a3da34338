//! A* in layers, with no queue.
//!
//! A position's *estimate* is its moves so far plus its lower bound, and a move raises that by 0, 1
//! or 2. So the positions of one estimate, a *layer*, are those that a rise of 2 gives from the
//! layer before last, those that a rise of 1 gives from the last, and whatever follows from them
//! with no rise. Made in that way, each position is first found by a shortest path. A set of bare
//! keys then tells the new ones, and nothing beyond the layer of the solution is ever stored.

use std::ops::{ControlFlow, Range};

use super::bound::Bound;
use super::position::Position;
use super::space::Space;
use crate::branchless_vec::BranchlessVec;
use crate::key_set::{INSERT_BATCH, KeySet};
use crate::{Limit, Limits, Outcome, Progress};

/// How many positions are found between two calls of the watcher.
pub(super) const WATCH_EVERY: usize = 1 << 13;

/// How far a search may go.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub limits: Limits,
    /// Beyond this it stops, with [`Limit::Work`].
    pub most_moves: u32,
    /// It begins no layer once the earlier ones hold more positions than this. Unlike `limits`, that
    /// owes nothing to the order within a layer.
    pub most_in_whole_layers: u64,
}

impl Scope {
    pub fn new(limits: Limits) -> Self {
        Self { limits, most_moves: u32::MAX, most_in_whole_layers: u64::MAX }
    }

    /// What keeps a search from the layer of this `estimate`, after so many `positions`.
    pub fn check_layer(&self, estimate: u32, positions: u64) -> ControlFlow<Halt> {
        match (estimate > self.most_moves, positions > self.most_in_whole_layers) {
            (true, _) => ControlFlow::Break(Some(Limit::Work)),
            (_, true) => ControlFlow::Break(Some(Limit::States)),
            _ => ControlFlow::Continue(()),
        }
    }
}

/// Why a search ends early: it has met a limit, or else its last position is won.
pub(super) type Halt = Option<Limit>;

pub(super) struct Search<'a, const K: usize> {
    space: &'a Space,
    bound: &'a Bound,
    scope: Scope,
    watch: &'a mut dyn FnMut(Progress) -> bool,
    /// Layer by layer.
    positions: Vec<Position<K>>,
    parents: Vec<u32>,
    known: KeySet<K>,
    /// How many positions `known` is for.
    room: usize,
    /// Positions and their parents, which wait so that their cache misses overlap.
    waiting: BranchlessVec<(Position<K>, u32)>,
    estimate: u32,
    next_watch: usize,
    /// The positions in the layers that it has finished.
    pub in_whole_layers: u64,
}

impl<'a, const K: usize> Search<'a, K> {
    pub fn new(
        space: &'a Space,
        bound: &'a Bound,
        scope: Scope,
        watch: &'a mut dyn FnMut(Progress) -> bool,
    ) -> Self {
        let ((positions, parents, known), waiting) = (Default::default(), BranchlessVec::new());
        Self {
            space,
            bound,
            scope,
            watch,
            positions,
            parents,
            known,
            room: 0,
            waiting,
            estimate: 0,
            next_watch: 0,
            in_whole_layers: 0,
        }
    }

    /// The positions that it has found.
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// The sorted positions along a shortest solution, from `start` to the end.
    pub fn run(&mut self, start: Position<K>) -> Outcome<Vec<Position<K>>> {
        self.estimate = self.bound.of(&start);
        self.waiting.push((self.space.sorted(start), 0));
        match self.make_layers() {
            ControlFlow::Continue(()) => Outcome::Unsolvable,
            ControlFlow::Break(Some(limit)) => Outcome::Limit { at_least: self.estimate, limit },
            ControlFlow::Break(None) => {
                let parent = |&it: &usize| (it > 0).then(|| self.parents[it] as usize);
                let line = std::iter::successors(Some(self.len() - 1), parent);
                let mut line = Vec::from_iter(line.map(|it| self.positions[it]));
                line.reverse();
                Outcome::Solved(line)
            }
        }
    }

    fn make_layers(&mut self) -> ControlFlow<Halt> {
        let (mut older, mut last): (Range<usize>, Range<usize>) = (0..0, 0..0);
        loop {
            self.in_whole_layers = self.len() as u64;
            self.scope.check_layer(self.estimate, self.in_whole_layers)?;
            for (layer, rise) in [(older, 2), (last.clone(), 1)] {
                for position in layer.filter(|_| rise == 1 || !self.bound.is_none()) {
                    self.expand(position, rise);
                    if self.waiting.len >= 4 * INSERT_BATCH {
                        self.close()?;
                    }
                }
            }
            while self.waiting.len > 0 {
                self.close()?;
            }
            (older, last) = (last.clone(), last.end..self.len());
            if older.is_empty() && last.is_empty() {
                return ControlFlow::Continue(());
            }
            self.estimate += 1;
        }
    }

    /// Lists the moves from a position that raise the estimate by `rise`.
    fn expand(&mut self, position: usize, rise: u32) {
        let (space, bound, at) = (self.space, self.bound, self.positions[position]);
        let movers = if rise == 1 { space.pieces.len() } else { space.aimed };
        let (list, mut len) = (self.waiting.spare(4 * movers + 5, (at, 0)), 0);
        space.each_slide(
            &at,
            movers,
            #[inline(always)]
            |slide, next| {
                let part = |corner| bound.part(slide.piece, corner);
                list[len] = (next, position as u32);
                let has_rise = slide.piece >= space.aimed
                    || 1 + part(slide.to) == rise + part(at[slide.piece]);
                len += usize::from((slide.cells > 0) & has_rise);
            },
        );
        self.waiting.len += len;
    }

    /// Stores what waits, and lists what follows from it with no rise. Following that at once finds
    /// a solution early in its layer, which is the largest.
    fn close(&mut self) -> ControlFlow<Halt> {
        self.make_room()?;
        let first = self.len();
        let Self { waiting, known, .. } = self;
        let mut kept = 0;
        for start in (0..waiting.len).step_by(INSERT_BATCH) {
            let batch = start..waiting.len.min(start + INSERT_BATCH);
            let fresh = known.insert(waiting.items[batch.clone()].iter().map(|it| it.0.key()));
            for (index, is_fresh) in batch.zip(fresh) {
                waiting.items[kept] = waiting.items[index];
                kept += usize::from(is_fresh);
            }
        }
        for &(position, parent) in &self.waiting.items[..kept] {
            self.positions.push(position);
            self.parents.push(parent);
            if self.space.is_won(&position) {
                return ControlFlow::Break(None);
            }
        }
        self.waiting.len = 0;
        if !self.bound.is_none() {
            for position in first..self.len() {
                self.expand(position, 0);
            }
        }
        ControlFlow::Continue(())
    }

    /// Sees to the limits, and lets the tables grow to hold all that waits.
    fn make_room(&mut self) -> ControlFlow<Halt> {
        // A position, its parent, and its key in a set that is half full.
        let bytes_each = (24 * K + 4) as u64;
        let (found, needed) = (self.len() as u64, self.len() + self.waiting.len);
        if self.len() >= self.next_watch {
            self.next_watch += WATCH_EVERY;
            let reached = Progress {
                depth: self.estimate,
                positions: found,
                memory: self.room as u64 * bytes_each,
            };
            if !(self.watch)(reached) {
                return ControlFlow::Break(Some(Limit::Stopped));
            }
        }
        if let Err(limit) = self.scope.limits.check(found) {
            return ControlFlow::Break(Some(limit));
        } else if needed > self.room {
            let most = (self.scope.limits.max_memory / bytes_each).min(u32::MAX.into());
            let wanted = if needed < 1 << 20 { (4 * needed).max(256) } else { 2 * needed };
            self.room = most.min(wanted as u64) as usize;
            if needed > self.room {
                return ControlFlow::Break(Some(Limit::Memory));
            }
            self.known.reset(2 * self.room);
            self.positions.reserve_exact(self.room - self.positions.len());
            self.parents.reserve_exact(self.room - self.parents.len());
            for batch in self.positions.chunks(INSERT_BATCH) {
                self.known.insert(batch.iter().map(|it| it.key()));
            }
        }
        ControlFlow::Continue(())
    }
}

//! A block puzzle as the [quick search](crate::quick) sees it.
//!
//! A position scores by how far its pieces are from their goals, and by how often its like has been
//! met: the same ruby, the same ruby and largest pieces, and so on down to the smallest.

use std::cmp::Reverse;

use slidegen_levels::board::Metric;

use super::corridors::Corridors;
use super::expander::Expander;
use super::heuristic::lone_moves;
use super::placement::PlacementId;
use super::space::Space;
use crate::Limits;
use crate::bits::Bits;
use crate::quick::{Landscape, Tally};

/// The [patience](Landscape::patience), times the pieces.
const PATIENCE: u64 = 150_000_000;
/// A table of corridors with more bytes takes too long to build.
const MAX_TABLE: u64 = 8 << 20;

pub(super) struct BlockLandscape<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    expander: Expander<'a, K, M>,
    /// For each placement, the steps that would put its piece right on an empty board.
    steps: Vec<u32>,
    /// The bits of a key for the pieces with goals; then for the largest class too, and so on.
    outlines: Vec<Bits<K>>,
    /// Unless their table is too large.
    corridors: Option<Corridors>,
    placements: Vec<PlacementId>,
}

impl<'a, const K: usize, const M: usize> BlockLandscape<'a, K, M> {
    pub fn new(space: &'a Space<K, M>, limits: Limits) -> Self {
        let fits = space.with_placements(Corridors::bytes) <= MAX_TABLE.min(limits.max_memory / 16);
        let corridors = fits.then(|| space.with_placements(Corridors::new));
        let classes = space.with_placements(|space| {
            let mut classes = space.classes();
            classes.sort_by_key(|&(piece, _)| {
                let piece = &space.board.pieces[piece];
                Reverse((piece.is_ruby, piece.goal.is_some(), piece.shape.cells().len()))
            });
            classes
        });
        let outlines = classes.iter().scan(Bits::ZERO, |outline, (_, placements)| {
            space.entries_for(placements.start).iter().for_each(|it| *outline |= it.field());
            Some(*outline)
        });
        let mut outlines = Vec::from_iter(outlines);
        // Every position that is scored is new as a whole.
        outlines.truncate(classes.len().max(2) - 1);
        let steps = space.with_placements(|space| lone_moves(Metric::Step, space));
        Self {
            space,
            expander: Expander::new(space),
            steps,
            outlines,
            corridors,
            placements: Vec::new(),
        }
    }
}

impl<const K: usize, const M: usize> Landscape for BlockLandscape<'_, K, M> {
    fn start(&self) -> Vec<u64> {
        self.space.start().0.into()
    }

    fn neighbours(&mut self, position: &[u64], out: &mut Vec<u64>) {
        let keys = self.expander.neighbours(Bits::from_words(position), |_| u64::MAX);
        keys.iter().for_each(|key| out.extend(key.0));
    }

    fn is_solved(&self, position: &[u64]) -> bool {
        self.space.is_solved(Bits::from_words(position))
    }

    fn bound(&self, position: &[u64]) -> u32 {
        self.corridors
            .as_ref()
            .map_or(1, |it| it.bound(self.space, Bits::from_words(position)).into())
    }

    fn score(&mut self, parent: &[u64], position: &[u64], tally: &mut Tally) -> u32 {
        let (space, key) = (self.space, Bits::from_words(position));
        self.placements.clear();
        self.placements.extend(space.unpack(key));
        let steps: u32 = self.placements.iter().map(|&it| self.steps[it as usize]).sum();
        let outlines =
            (0..).zip(&self.outlines).map(|(kind, &it)| tally.count(kind, &(key & it).0));
        let familiar = outlines.sum::<u32>() / self.outlines.len() as u32;

        // With the ruby here, has the piece that moved ever stood so beside each of the others?
        let before = || space.unpack(Bits::from_words(parent));
        let mut changed = before().zip(&self.placements).filter(|it| it.0 != *it.1).map(|it| *it.1);
        let moved = changed.find(|&now| before().all(|it| it != now)).map_or(0, u64::from);
        let kind = u64::from(space.ruby_entry.read(&key)) << 32 | moved;
        let pairs = self.placements.iter().map(|&other| tally.count(kind, &[other.into()]));
        // The weights are rough choices, tried on the giants of docs/performance.md.
        8 * steps + 12 * self.bound(position) + familiar + pairs.min().unwrap_or(0) / 2
    }

    fn patience(&self) -> u64 {
        PATIENCE / (self.space.pieces() as u64 + 4)
    }
}

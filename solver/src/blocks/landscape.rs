//! A block puzzle as the [quick search](crate::quick) sees it.
//!
//! A position scores by how far its pieces are from their goals, and by how often its like has been
//! met: the same ruby, the same ruby and largest pieces, and so on down to the smallest.
//!
//! On a large board with room to spare, most moves are beside the point. There a landscape may go by
//! [`Clearing`] instead, and offer only the moves that bear on the ruby's way.

use std::cmp::Reverse;

use slidegen_levels::board::Metric;
use slidegen_levels::sorting::Arrange;

use super::astar::direction_masks;
use super::clearing::{Clearing, MOVE, Tolls};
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
/// What a move of [`Clearing`]'s estimate weighs against novelty. With much less, a beam wanders.
const ESTIMATE_WEIGHT: u32 = 40;

pub(super) struct BlockLandscape<'a, const K: usize, const M: usize> {
    space: &'a Space<K, M>,
    expander: Expander<'a, K, M>,
    /// For each placement, the steps that would put its piece right on an empty board. With
    /// `clearing`, they are moves of the board's own metric.
    steps: Vec<u32>,
    /// The bits of a key for the pieces with goals; then for the largest class too, and so on.
    outlines: Vec<Bits<K>>,
    /// Unless their table is too large.
    corridors: Option<Corridors>,
    /// What to go by instead, and how many pieces to move in each position.
    clearing: Option<(Clearing, usize)>,
    placements: Vec<PlacementId>,
}

impl<'a, const K: usize, const M: usize> BlockLandscape<'a, K, M> {
    pub fn new(space: &'a Space<K, M>, limits: Limits) -> Self {
        let fits = space.with_placements(Corridors::bytes) <= MAX_TABLE.min(limits.max_memory / 16);
        let corridors = fits.then(|| space.with_placements(Corridors::new));
        Self { corridors, ..Self::unguided(space, Metric::Step) }
    }

    /// One that leaves out moves, and the fewer the greater the `width` of its beam. So a search
    /// that runs out of positions has proven nothing.
    pub fn clearing(space: &'a Space<K, M>, width: usize, tolls: Tolls) -> Self {
        let mut clearing = space.with_placements(Clearing::new);
        clearing.tolls = tolls;
        let clearing = (clearing, 4 + width.max(1).ilog2() as usize);
        Self { clearing: Some(clearing), ..Self::unguided(space, space.board.metric) }
    }

    fn unguided(space: &'a Space<K, M>, metric: Metric) -> Self {
        let classes = space.with_placements(|space| {
            let mut classes = space.classes();
            classes.arrange_by(|&(piece, _)| {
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
        let steps = match metric {
            Metric::Step => space.with_placements(|space| lone_moves(Metric::Step, space)),
            _ => space.with_placements(|space| lone_moves(space.board.metric, space)),
        };
        Self {
            space,
            expander: Expander::new(space),
            steps,
            outlines,
            corridors: None,
            clearing: None,
            placements: Vec::new(),
        }
    }
}

impl<const K: usize, const M: usize> Landscape for BlockLandscape<'_, K, M> {
    fn start(&self) -> Vec<u64> {
        self.space.start().0.into()
    }

    fn neighbours(&mut self, position: &[u64], out: &mut Vec<u64>) {
        let key = Bits::from_words(position);
        let chosen = self.clearing.as_mut().map(|(clearing, movers)| {
            self.placements.clear();
            self.placements.extend(self.space.unpack(key));
            clearing.survey(&self.placements, *movers)
        });
        let mask = |word| chosen.map_or(u64::MAX, |it| direction_masks(it, word));
        let keys = self.expander.neighbours(key, mask);
        keys.iter().for_each(|key| out.extend(key.0));
    }

    fn is_solved(&self, position: &[u64]) -> bool {
        self.space.is_solved(Bits::from_words(position))
    }

    fn bound(&self, position: &[u64]) -> u32 {
        let key = Bits::from_words(position);
        match (&self.corridors, &self.clearing) {
            (Some(corridors), _) => corridors.bound(self.space, key).into(),
            (_, Some(_)) => self.space.unpack(key).map(|it| self.steps[it as usize]).sum(),
            _ => 1,
        }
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
        let familiar = familiar + pairs.min().unwrap_or(0) / 2;
        // The weights are rough choices, tried on the giants of docs/performance.md and on generated
        // levels.
        match &mut self.clearing {
            Some((clearing, _)) => {
                ESTIMATE_WEIGHT * clearing.estimate(&self.placements) / MOVE + familiar
            }
            None => 8 * steps + 12 * self.bound(position) + familiar,
        }
    }

    fn patience(&self) -> u64 {
        PATIENCE / (self.space.pieces() as u64 + 4)
    }
}

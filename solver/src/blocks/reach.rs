//! Every position that a board can reach.

use slidegen_levels::blocks::Board;

use super::bucket::Layer;
use super::cluster::{self, Cluster};
use super::frontier::{FrontierSearch, Watcher};
use super::route::among;
use super::space::Space;
use super::widths::with_space;
use crate::bits::Bits;
use crate::{Limit, Limits};

/// The positions that a board can reach, by their distance from it.
pub struct Reach {
    positions: Box<dyn Positions>,
    size: u64,
    radius: u32,
    frozen: Vec<usize>,
}

/// Finds every position that `board` can reach, unless a limit or `watch` stops it.
pub fn reach(board: &Board, limits: &Limits, watch: Watcher) -> Result<Reach, Limit> {
    with_space!(board, limits, |space| Reach::of(space, limits, watch), Err(Limit::Memory))
}

/// Those of `suspects`, which are indices of pieces, that can move in no position. The search ends
/// as soon as it has seen them all move, so it often needs far fewer positions than [`reach`].
pub fn frozen(
    board: &Board,
    suspects: &[usize],
    limits: &Limits,
    watch: Watcher,
) -> Result<Vec<usize>, Limit> {
    with_space!(
        board,
        limits,
        |space| never_move(&space, suspects, limits, watch),
        Err(Limit::Memory)
    )
}

fn never_move<const K: usize, const M: usize>(
    space: &Space<K, M>,
    suspects: &[usize],
    limits: Limits,
    watch: Watcher,
) -> Result<Vec<usize>, Limit> {
    let (mut suspects, starts) = (suspects.to_vec(), space.start_placements());
    let mut sweep = FrontierSearch::new(space, [space.start()], limits, 1);
    while !suspects.is_empty() {
        let advance = sweep.advance(watch);
        suspects.retain(|&piece| !sweep.has_left(starts[piece]));
        match advance {
            Ok(false) => break,
            Err(limit) if !suspects.is_empty() => return Err(limit),
            _ => {}
        }
    }
    Ok(suspects)
}

impl Reach {
    fn of<const K: usize, const M: usize>(
        space: Space<K, M>,
        limits: Limits,
        watch: Watcher,
    ) -> Result<Self, Limit> {
        let sweep = exhaust(&space, [space.start()], limits, watch)?;
        let frozen = (0..)
            .zip(space.start_placements())
            .filter(|&(_, place)| !sweep.has_left(place))
            .map(|(piece, _)| piece)
            .collect();
        let size = sweep.progress().positions;
        let layers = sweep.into_layers();
        let radius = layers.len() as u32 - 1;
        Ok(Self { positions: Box::new(Layers { space, layers, limits }), size, radius, frozen })
    }

    /// The number of positions, like pieces being interchangeable.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The moves from the board to the farthest position. If the board is solved, no position's par
    /// is higher.
    pub fn radius(&self) -> u32 {
        self.radius
    }

    /// The indices of the pieces that can move in no position.
    pub fn frozen(&self) -> &[usize] {
        &self.frozen
    }

    /// For each of `boards`, whether it is one of the positions, labels and metric aside.
    pub fn holds(&self, boards: &[Board]) -> Vec<bool> {
        self.positions.holds(boards)
    }

    /// Searches back from the solved positions, which gives every position's par.
    pub fn into_cluster(self) -> Result<Cluster, Limit> {
        self.positions.into_cluster(self.size, self.frozen)
    }
}

/// [`Layers`] of any width.
trait Positions: Send + Sync {
    fn holds(&self, boards: &[Board]) -> Vec<bool>;
    fn into_cluster(self: Box<Self>, size: u64, frozen: Vec<usize>) -> Result<Cluster, Limit>;
}

struct Layers<const K: usize, const M: usize> {
    space: Space<K, M>,
    layers: Vec<Layer<K>>,
    limits: Limits,
}

impl<const K: usize, const M: usize> Positions for Layers<K, M> {
    fn holds(&self, boards: &[Board]) -> Vec<bool> {
        let keys: Vec<Option<Bits<K>>> =
            boards.iter().map(|board| self.space.key_of(board)).collect();
        let held = among(
            keys.iter().flatten().copied().collect(),
            self.layers.iter().flat_map(Layer::slices),
        );
        keys.iter().map(|key| key.is_some_and(|key| held.binary_search(&key).is_ok())).collect()
    }

    fn into_cluster(self: Box<Self>, size: u64, frozen: Vec<usize>) -> Result<Cluster, Limit> {
        let Self { space, layers, limits } = *self;
        // Each block is freed as it is read, so the two searches are never held whole together.
        let blocks = layers.into_iter().flat_map(|layer| layer.blocks);
        let solved: Vec<Bits<K>> = blocks.flatten().filter(|&key| space.is_solved(key)).collect();
        let limits = limits.less(size_of_val(&solved[..]) as u64);
        let layers = exhaust(&space, solved, limits, &mut |_| true)?.into_layers();
        Ok(cluster::of(space, layers, size, frozen))
    }
}

fn exhaust<'a, const K: usize, const M: usize>(
    space: &'a Space<K, M>,
    sources: impl IntoIterator<Item = Bits<K>>,
    limits: Limits,
    watch: Watcher,
) -> Result<FrontierSearch<'a, K, M>, Limit> {
    let mut sweep = FrontierSearch::new(space, sources, limits, 1);
    while sweep.advance(watch)? {}
    Ok(sweep)
}

//! Every position that a board can reach.

use slidegen_levels::board::{Board, BoardError, Cell};

use super::cluster::{self, Cluster};
use super::frontier::{FrontierSearch, Watcher};
use super::layer::Layer;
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
    with_space!(
        board,
        limits,
        |space| Reach::of(space, limits, |frontier| exhaust(frontier, watch)),
        Err(Limit::Memory)
    )
}

/// Finds every position that `board` can reach, and the par of each.
///
/// ```
/// use slidegen_levels::board::{Metric, sketch};
/// use slidegen_solver::{Limits, blocks::explore};
///
/// let cluster = explore(&sketch("Ra/b.", (1, 1), Metric::Step), &Limits::default()).unwrap();
/// assert_eq!((cluster.size(), cluster.depth()), (12, Some(5)));
/// ```
pub fn explore(board: &Board, limits: &Limits) -> Result<Cluster, Limit> {
    reach(board, limits, &mut |_| true)?.into_cluster()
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
    let mut suspects = suspects.to_vec();
    let mut frontier = FrontierSearch::new(space, vec![space.start()], limits);
    while !suspects.is_empty() {
        let advance = frontier.advance(watch);
        keep_unmoved(space, &mut suspects, &frontier.layers[frontier.depth()]);
        match advance {
            Ok(false) => break,
            Err(limit) if !suspects.is_empty() => return Err(limit),
            _ => {}
        }
    }
    Ok(suspects)
}

/// Keeps those of `pieces` whose starting placement is taken in every position of `layer`.
pub(super) fn keep_unmoved<const K: usize, const M: usize>(
    space: &Space<K, M>,
    pieces: &mut Vec<usize>,
    layer: &Layer<K>,
) {
    pieces.retain(|&piece| {
        let start = space.placement_of(piece, space.board.pieces[piece].corner);
        let start = start.expect("a piece can be where it starts");
        let entries = space.entries_for(start);
        layer.slices().flatten().all(|&key| entries.iter().any(|it| it.read(&key) == start))
    });
}

impl Reach {
    pub(super) fn of<const K: usize, const M: usize, E>(
        space: Space<K, M>,
        limits: Limits,
        exhaust: impl FnOnce(&mut FrontierSearch<K, M>) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut frontier = FrontierSearch::new(&space, vec![space.start()], limits);
        exhaust(&mut frontier)?;
        let size = frontier.progress().positions;
        let layers = frontier.into_layers();
        let mut frozen = Vec::from_iter(0..space.pieces());
        layers.iter().for_each(|layer| keep_unmoved(&space, &mut frozen, layer));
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

    /// Each corner that the ruby can get to, in reading order, with the fewest moves that take it
    /// there.
    pub fn ruby_arrivals(&self) -> Vec<(Cell, u32)> {
        self.positions.ruby_arrivals()
    }

    /// Moves the ruby's goal to one of those corners, unless another goal is in the way.
    pub fn set_ruby_goal(&mut self, goal: Cell) -> Result<(), BoardError> {
        self.positions.set_ruby_goal(goal)
    }

    /// Searches back from the solved positions, which gives every position's par.
    pub fn into_cluster(self) -> Result<Cluster, Limit> {
        self.positions.into_cluster(self.size, self.frozen)
    }
}

/// [`Layers`] of any width.
trait Positions: Send + Sync {
    fn holds(&self, boards: &[Board]) -> Vec<bool>;
    fn ruby_arrivals(&self) -> Vec<(Cell, u32)>;
    fn set_ruby_goal(&mut self, goal: Cell) -> Result<(), BoardError>;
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

    fn ruby_arrivals(&self) -> Vec<(Cell, u32)> {
        let (entry, mut depths) = (self.space.ruby_entry, vec![None; self.space.corners.len()]);
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            for block in layer.slices() {
                block
                    .iter()
                    .for_each(|&key| depths[entry.read(&key) as usize] = Some(depth as u32));
            }
        }
        self.space
            .corners
            .iter()
            .zip(depths)
            .filter_map(|(&corner, it)| Some((corner, it?)))
            .collect()
    }

    fn set_ruby_goal(&mut self, goal: Cell) -> Result<(), BoardError> {
        self.space.set_ruby_goal(goal)
    }

    fn into_cluster(self: Box<Self>, size: u64, frozen: Vec<usize>) -> Result<Cluster, Limit> {
        let Self { space, layers, limits } = *self;
        // Each block is freed as it is read, so the two searches are never held whole together.
        let blocks = layers.into_iter().flat_map(|layer| layer.blocks);
        let solved: Vec<Bits<K>> = blocks.flatten().filter(|&key| space.is_solved(key)).collect();
        let limits = limits.less(size_of_val(&solved[..]) as u64);
        let mut frontier = FrontierSearch::new(&space, solved, limits);
        exhaust(&mut frontier, &mut |_| true)?;
        let layers = frontier.into_layers();
        Ok(cluster::of(space, layers, size, frozen))
    }
}

fn exhaust<const K: usize, const M: usize>(
    frontier: &mut FrontierSearch<K, M>,
    watch: Watcher,
) -> Result<(), Limit> {
    while frontier.advance(watch)? {}
    Ok(())
}

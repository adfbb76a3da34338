//! Every reachable position's distance to the goal.

use slidegen_levels::blocks::{Board, Move};

use super::bucket::Layer;
use super::reach::reach;
use super::route::{self, descend};
use super::space::Space;
use crate::bits::Bits;
use crate::{Limit, Limits};

/// The positions that a board can reach, by their par.
pub struct Cluster {
    positions: Box<dyn Positions>,
    /// How many positions have each par. Empty if none is solved.
    counts: Vec<usize>,
    size: u64,
    frozen: Vec<usize>,
}

/// Finds every position that `board` can reach, and the par of each.
///
/// ```
/// use slidegen_levels::blocks::{Metric, sketch};
/// use slidegen_solver::{Limits, blocks::explore};
///
/// let cluster = explore(&sketch("Ra/b.", (1, 1), Metric::Step), &Limits::default()).unwrap();
/// assert_eq!((cluster.size(), cluster.depth()), (12, Some(5)));
/// ```
pub fn explore(board: &Board, limits: &Limits) -> Result<Cluster, Limit> {
    reach(board, limits, &mut |_| true)?.into_cluster()
}

pub(super) fn of<const K: usize, const M: usize>(
    space: Space<K, M>,
    layers: Vec<Layer<K>>,
    size: u64,
    frozen: Vec<usize>,
) -> Cluster {
    let counts = layers.iter().map(|layer| layer.len).collect();
    Cluster { positions: Box::new(Layers { space, layers }), counts, size, frozen }
}

impl Cluster {
    /// The number of positions, like pieces being interchangeable.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The highest par of any position; `None` if they are unsolvable.
    pub fn depth(&self) -> Option<u32> {
        (self.counts.len() as u32).checked_sub(1)
    }

    /// The indices of the pieces that can move in no position.
    pub fn frozen(&self) -> &[usize] {
        &self.frozen
    }

    /// The number of positions with this par.
    pub fn count(&self, par: u32) -> usize {
        self.counts.get(par as usize).copied().unwrap_or(0)
    }

    /// One of the positions with this par. `index` must be below their [count](Self::count).
    pub fn position(&self, par: u32, index: usize) -> Board {
        self.positions.position(par as usize, index)
    }

    /// A shortest solution of that [position](Self::position).
    pub fn solution(&self, par: u32, index: usize) -> Vec<Move> {
        self.positions.solution(par as usize, index)
    }

    /// The par of `board`, if it is one of the positions and they are solvable.
    pub fn par(&self, board: &Board) -> Option<u32> {
        self.positions.par(board).map(|par| par as u32)
    }
}

/// [`Layers`] of any width.
trait Positions: Send + Sync {
    fn position(&self, par: usize, index: usize) -> Board;
    fn solution(&self, par: usize, index: usize) -> Vec<Move>;
    fn par(&self, board: &Board) -> Option<usize>;
}

struct Layers<const K: usize, const M: usize> {
    space: Space<K, M>,
    layers: Vec<Layer<K>>,
}

impl<const K: usize, const M: usize> Layers<K, M> {
    fn key(&self, par: usize, index: usize) -> Bits<K> {
        *self.layers[par].slices().flatten().nth(index).expect("the index is below the count")
    }
}

impl<const K: usize, const M: usize> Positions for Layers<K, M> {
    fn position(&self, par: usize, index: usize) -> Board {
        self.space.board_with(&self.space.assign_to_pieces(self.key(par, index)))
    }

    fn solution(&self, par: usize, index: usize) -> Vec<Move> {
        let key = self.key(par, index);
        let path = descend(&self.space, key, par, |below| self.layers[below].slices());
        route::moves(&self.space, self.space.assign_to_pieces(key), &path)
    }

    fn par(&self, board: &Board) -> Option<usize> {
        let key = self.space.key_of(board)?;
        self.layers.iter().position(|layer| layer.slices().any(|block| block.contains(&key)))
    }
}

//! Every reachable position's distance to the goal.

use slidegen_levels::board::{Board, Cell, Move, Piece};

use super::layer::Layer;
use super::route::{self, descend};
use super::space::Space;

/// How little a position is wanted, given each piece's corner.
type Cost<'a> = &'a dyn Fn(&[Cell]) -> Option<u32>;

/// The positions that a board can reach, by their par.
pub struct Cluster {
    positions: Box<dyn Positions>,
    /// How many positions have each par. Empty if none is solved.
    counts: Vec<usize>,
    size: u64,
    frozen: Vec<usize>,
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

    /// At most `count` of the positions with this par, those of the lowest `cost` first. That is
    /// given each piece's corner, and rules a position out with `None`. Ties fall by a hash of the
    /// corners and `salt`, so the choice is random, yet owes nothing to the solver's insides.
    pub fn sample(&self, par: u32, count: usize, salt: u64, cost: Cost) -> Vec<Board> {
        if self.count(par) == 0 {
            Vec::new()
        } else {
            self.positions.sample(par as usize, count, salt, cost)
        }
    }

    /// A shortest solution of a `position` that was [sampled](Self::sample) with this par.
    pub fn solution(&self, par: u32, position: &Board) -> Vec<Move> {
        self.positions.solution(par as usize, position)
    }

    /// The board that it was explored from.
    pub fn board(&self) -> &Board {
        self.positions.board()
    }

    /// The par of `board`, if it is one of the positions and they are solvable.
    pub fn par(&self, board: &Board) -> Option<u32> {
        self.positions.par(board).map(|par| par as u32)
    }
}

/// [`Layers`] of any width.
trait Positions: Send + Sync {
    fn sample(&self, par: usize, count: usize, salt: u64, cost: Cost) -> Vec<Board>;
    fn solution(&self, par: usize, position: &Board) -> Vec<Move>;
    fn board(&self) -> &Board;
    fn par(&self, board: &Board) -> Option<usize>;
}

struct Layers<const K: usize, const M: usize> {
    space: Space<K, M>,
    layers: Vec<Layer<K>>,
}

impl<const K: usize, const M: usize> Positions for Layers<K, M> {
    fn sample(&self, par: usize, count: usize, salt: u64, cost: Cost) -> Vec<Board> {
        let (space, mut corners) = (&self.space, Vec::new());
        let ranked = self.layers[par].slices().flatten().filter_map(|&key| {
            corners.clear();
            corners.extend(space.corners_of(key));
            Some(((cost(&corners)?, hash(&corners, salt)), key))
        });
        let mut ranked = Vec::from_iter(ranked);
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort_unstable();
        ranked.iter().map(|&(_, key)| space.board_with(&space.assign_to_pieces(key))).collect()
    }

    fn solution(&self, par: usize, position: &Board) -> Vec<Move> {
        let space = &self.space;
        let placement = |(index, piece): (usize, &Piece)| space.placement_of(index, piece.corner);
        let placements: Option<Vec<_>> =
            position.pieces.iter().enumerate().map(placement).collect();
        let placements = placements.expect("the position is the cluster's");
        let key = space.pack(&mut placements.clone());
        let path = descend(space, key, par, |keys, it| self.layers[it].holding(keys));
        route::moves(space, placements, &path)
    }

    fn board(&self) -> &Board {
        &self.space.board
    }

    fn par(&self, board: &Board) -> Option<usize> {
        let key = self.space.key_of(board)?;
        self.layers.iter().position(|layer| layer.slices().any(|block| block.contains(&key)))
    }
}

/// What a seed gives depends on this, so it must not change.
fn hash(corners: &[Cell], salt: u64) -> u64 {
    corners.iter().fold(salt, |hash, corner| {
        let mixed = hash ^ (u64::from(corner.x) << 8 | u64::from(corner.y));
        mixed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    })
}

//! From layers of keys back to moves that name pieces.

use slidegen_levels::blocks::{Direction, Metric, Move};

use super::expander::Expander;
use super::placement::{PlacementId, wall};
use super::space::Space;
use crate::bits::{Bits, hash_to_range};
use crate::branchless_vec::BranchlessVec;

/// Those of `wanted` that are in `layer`, rising. Layers are not sorted, so this reads all of it,
/// behind a bit filter that turns most keys away in a nanosecond.
pub(super) fn among<'a, const K: usize>(
    mut wanted: Vec<Bits<K>>,
    layer: impl Iterator<Item = &'a [Bits<K>]>,
) -> Vec<Bits<K>> {
    wanted.sort_unstable();
    let mut filter = vec![0u64; 2 * wanted.len() + 1];
    let words = filter.len();
    let spot = |key: Bits<K>| (hash_to_range(key.hash(), words), 1 << (key.hash() >> 40 & 63));
    for (word, bit) in wanted.iter().map(|&key| spot(key)) {
        filter[word] |= bit;
    }
    let mut found = Vec::new();
    for block in layer {
        found.extend(block.iter().filter(|&&key| {
            let (word, bit) = spot(key);
            filter[word] & bit != 0 && wanted.binary_search(&key).is_ok()
        }));
    }
    found.sort_unstable();
    found
}

/// The position whose pieces' corners come first in reading order, piece by piece.
pub(super) fn first_by_corners<const K: usize, const M: usize>(
    space: &Space<K, M>,
    keys: impl IntoIterator<Item = Bits<K>>,
) -> Option<Bits<K>> {
    keys.into_iter().min_by(|&one, &other| space.corners_of(one).cmp(space.corners_of(other)))
}

/// A path from `key`, which lies at `depth`, down to layer 0. It depends on the positions in the
/// layers alone, and not on their order or their keys.
pub(super) fn descend<'a, const K: usize, const M: usize, L: Iterator<Item = &'a [Bits<K>]>>(
    space: &Space<K, M>,
    mut key: Bits<K>,
    depth: usize,
    layer: impl Fn(usize) -> L,
) -> Vec<Bits<K>> {
    let mut mover = Expander::new(space);
    let (mut path, mut near) = (vec![key], BranchlessVec::new());
    for below in (0..depth).rev() {
        mover.neighbours(key, |_| u64::MAX, &mut near);
        let closer = among(near.as_slice().iter().map(|found| found.0).collect(), layer(below));
        key = first_by_corners(space, closer).expect("every position has a way in");
        path.push(key);
    }
    path
}

/// The moves that pass through `keys`, when the board's pieces stand on `placements` in the first.
pub(super) fn moves<const K: usize, const M: usize>(
    space: &Space<K, M>,
    mut placements: Vec<PlacementId>,
    keys: &[Bits<K>],
) -> Vec<Move> {
    let mut after = Vec::with_capacity(placements.len());
    let mut moves = Vec::with_capacity(keys.len());
    for &key in &keys[1..] {
        after.clear();
        after.extend(space.unpack(key));
        let piece = placements
            .iter()
            .position(|placement| !after.contains(placement))
            .expect("a move leaves a placement");
        let to = *after
            .iter()
            .find(|placement| !placements.contains(placement))
            .expect("a move takes a placement");
        let from = std::mem::replace(&mut placements[piece], to);
        let others = after.iter().filter(|&&placement| placement != to);
        let others = others.fold(wall(), |all, &placement| all | space.placement(placement).body);
        let path = path(space, from, to, others);
        moves.push(Move { piece: space.board.pieces[piece].id.clone(), path });
    }
    moves
}

/// The fewest steps from `from` to `to` in one move past `others`.
fn path<const K: usize, const M: usize>(
    space: &Space<K, M>,
    from: PlacementId,
    to: PlacementId,
    others: Bits<M>,
) -> Vec<Direction> {
    if space.board.metric != Metric::Drag {
        let straight = |way: Direction| {
            Some(vec![way; space.line(from, way as usize).position(|it| it == to)? + 1])
        };
        return Direction::ALL.into_iter().find_map(straight).expect("the move is straight");
    }
    // Each entry: a placement, the entry that it was reached from, and the step between them.
    let mut tree = vec![(from, 0, Direction::Up)];
    let mut index = 0;
    while tree[index].0 != to {
        let placement = space.placement(tree[index].0);
        for way in Direction::ALL {
            let next = placement.next[way as usize];
            if placement.open(others) >> way as u32 & 1 != 0
                && tree.iter().all(|entry| entry.0 != next)
            {
                tree.push((next, index, way));
            }
        }
        index += 1;
    }
    let mut path = Vec::new();
    while index != 0 {
        path.push(tree[index].2);
        index = tree[index].1;
    }
    path.reverse();
    path
}

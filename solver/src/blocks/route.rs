//! From layers of keys back to moves that name pieces.

use std::collections::BTreeSet;

use slidegen_levels::board::{Direction, Metric, Move};
use slidegen_levels::sorting::Arrange;

use super::expander::Expander;
use super::placement::{PlacementId, wall};
use super::space::Space;
use crate::bits::Bits;

/// Those of `wanted` that are in `layer`, rising. Layers are not sorted, so this reads all of it,
/// behind a filter that turns most keys away in a nanosecond.
pub(super) fn among<'a, const K: usize>(
    mut wanted: Vec<Bits<K>>,
    layer: impl Iterator<Item = &'a [Bits<K>]>,
) -> Vec<Bits<K>> {
    wanted.arrange();
    let shift = (16 * wanted.len() as u64 + 1).leading_zeros();
    let mut filter = vec![false; 1 << (64 - shift)];
    wanted.iter().for_each(|key| filter[(key.hash() >> shift) as usize] = true);
    let mut found = Vec::new();
    for block in layer {
        for &key in block {
            if filter[(key.hash() >> shift) as usize] && wanted.binary_search(&key).is_ok() {
                found.push(key);
            }
        }
    }
    found.arrange();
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
///
/// `in_layer` is given some keys and a depth, and returns those that lie there. Except for layer 0,
/// it may return a few others too: they lead nowhere in time, and the path backs out of them.
pub(super) fn descend<const K: usize, const M: usize>(
    space: &Space<K, M>,
    key: Bits<K>,
    depth: usize,
    in_layer: impl Fn(Vec<Bits<K>>, usize) -> Vec<Bits<K>>,
) -> Vec<Bits<K>> {
    let mut mover = Expander::new(space);
    let mut path = vec![key];
    let mut dead_ends: BTreeSet<(usize, Vec<u64>)> = BTreeSet::new();
    while let Some(below) = depth.checked_sub(path.len()) {
        let here = *path.last().expect("every position has a way in");
        let mut closer = in_layer(mover.neighbours(here, |_| u64::MAX).into(), below);
        closer.retain(|it| dead_ends.is_empty() || !dead_ends.contains(&(below, it.0.into())));
        match first_by_corners(space, closer) {
            Some(next) => path.push(next),
            None => dead_ends.extend(path.pop().map(|_| (below + 1, here.0.into()))),
        }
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

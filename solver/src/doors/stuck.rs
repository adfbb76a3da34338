//! A lower bound on the detours, from sets of pieces that hold each other in.
//!
//! A set is *stuck* if it has a coloured piece, and none of its pieces would have a door move even
//! if all the others had left. Some detour must then move one of them. So sets that share no piece
//! need a detour each, and the smaller they are, the more of them there can be.
//!
//! Three things keep that sound. The others' leaving must only help, so cycles and bombs are
//! ignored. A piece that can lose a layer moves at no cost, so it is in no set. And one move takes a
//! whole group along, so a set has all of a group or none of it.

use super::gate::Clock;
use super::space::{Crowd, PieceSet, Space, Spot};

/// Stuck sets within `crowd` that share no piece, and of which none has a piece to spare.
pub(super) fn stuck_sets<'a, const N: usize>(
    space: &'a Space<N>,
    at: &'a [Spot],
    mut crowd: Crowd<N>,
) -> impl Iterator<Item = Crowd<N>> + 'a {
    crowd.clock = Clock::Ignored;
    std::iter::from_fn(move || {
        crowd = still_stuck(space, at, crowd, PieceSet::ZERO)?;
        let set = shrunk(space, at, crowd);
        crowd = space.without_all(crowd, set.pieces, at);
        Some(set)
    })
}

fn shrunk<const N: usize>(space: &Space<N>, at: &[Spot], mut stuck: Crowd<N>) -> Crowd<N> {
    let mut needed = PieceSet::ZERO;
    for piece in stuck.pieces.ones() {
        if stuck.pieces.contains(piece) {
            match still_stuck(space, at, without_group(space, at, stuck, piece), needed) {
                Some(rest) => stuck = rest,
                None => needed.insert(piece),
            }
        }
    }
    stuck
}

/// What remains of `crowd` once each group with a door move has been taken off, if that has a
/// coloured piece. It is known to have none once one of the `needed` pieces has gone.
fn still_stuck<const N: usize>(
    space: &Space<N>,
    at: &[Spot],
    mut crowd: Crowd<N>,
    needed: PieceSet,
) -> Option<Crowd<N>> {
    // The pieces that have not been asked since the last one left.
    let mut unasked = crowd.pieces;
    while !unasked.is_zero() {
        for piece in unasked.ones() {
            unasked.remove(piece);
            let passes = match space.is_plain || !space.joined.contains(piece) {
                true => space.can_pass(piece, at, &crowd),
                false => crowd.pieces.contains(piece) && member_may_pass(space, at, &crowd, piece),
            };
            if passes && needed.contains(piece) {
                return None;
            } else if passes {
                crowd = without_group(space, at, crowd, piece);
                unasked = crowd.pieces;
            }
        }
    }
    (crowd.coloured > 0).then_some(crowd)
}

/// A piece of a group that parts may pass with the others or without them. Neither is easier than
/// passing once they have left.
fn member_may_pass<const N: usize>(
    space: &Space<N>,
    at: &[Spot],
    crowd: &Crowd<N>,
    piece: usize,
) -> bool {
    let others = space.links[piece].group & space.parting & crowd.pieces & !PieceSet::bit(piece);
    space.can_pass(piece, at, &space.without_all(*crowd, others, at))
}

#[inline(always)]
fn without_group<const N: usize>(
    space: &Space<N>,
    at: &[Spot],
    crowd: Crowd<N>,
    piece: usize,
) -> Crowd<N> {
    match space.joined.contains(piece) {
        true => space.without_all(crowd, space.links[piece].group & crowd.pieces, at),
        false => space.without(crowd, piece, at[piece]),
    }
}

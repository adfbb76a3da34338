//! A lower bound on the detours, from sets of pieces that hold each other in.
//!
//! A set is *stuck* if it has a coloured piece, and none of its pieces could leave even if all the
//! others had. Some detour must then move one of them. So sets that share no piece need a detour
//! each, and the smaller they are, the more of them there can be.

use super::space::{Corner, Crowd, Space};

/// Stuck sets within `crowd` that share no piece, and of which none has a piece to spare.
pub(super) fn stuck_sets<'a, const N: usize>(
    space: &'a Space<N>,
    at: &'a [Corner],
    mut crowd: Crowd<N>,
) -> impl Iterator<Item = Crowd<N>> + 'a {
    std::iter::from_fn(move || {
        crowd = space.cleared(at, crowd);
        let set = (crowd.coloured > 0).then(|| shrunk(space, at, crowd))?;
        crowd = set.pieces.ones().fold(crowd, |rest, piece| space.without(rest, piece, at[piece]));
        Some(set)
    })
}

fn shrunk<const N: usize>(space: &Space<N>, at: &[Corner], mut stuck: Crowd<N>) -> Crowd<N> {
    for piece in stuck.pieces.ones() {
        if stuck.pieces.contains(piece) {
            let rest = space.cleared(at, space.without(stuck, piece, at[piece]));
            if rest.coloured > 0 {
                stuck = rest;
            }
        }
    }
    stuck
}

//! Listing the moves of a block level, under the plain rules.

use std::collections::HashSet;

use crate::blocks::{Board, Direction, Move};

/// For each piece, the fewest steps to each place that it can reach in one move.
pub(super) fn legal(board: &Board) -> impl Iterator<Item = Move> {
    (0..board.pieces.len()).flat_map(|index| {
        let piece = &board.pieces[index];
        let (mut reached, mut seen) =
            (vec![(board.clone(), vec![])], HashSet::from([piece.corner]));
        for next in 0.. {
            let Some((from, path)) = reached.get(next).cloned() else { break };
            for way in Direction::ALL {
                let longer = [&path[..], &[way]].concat();
                if board.metric.is_one_move(&longer)
                    && let Ok(to) = from.after(&[Move { piece: piece.id.clone(), path: vec![way] }])
                    && seen.insert(to.pieces[index].corner)
                {
                    reached.push((to, longer));
                }
            }
        }
        reached.into_iter().skip(1).map(|(_, path)| Move { piece: piece.id.clone(), path })
    })
}

//! A breadth-first search through every move that the plain rules allow. To it, leaving is one more
//! move, which it may make late or not at all.

use std::collections::HashSet;

use slidegen_levels::board::{Board, Cell, Direction, Metric, Move};

fn places(board: &Board) -> Vec<(String, Cell)> {
    board.pieces.iter().map(|piece| (piece.id.clone(), piece.corner)).collect()
}

/// Every board that one move of a piece leads to.
fn successors(board: &Board, id: &str) -> Vec<Board> {
    let step = |from: &Board, way| from.after(&[Move { piece: id.into(), path: vec![way] }]).ok();
    if board.metric == Metric::Slide {
        let line = |way| std::iter::successors(step(board, way), move |it| step(it, way));
        return Direction::ALL.into_iter().flat_map(line).collect();
    }
    let (mut reached, mut seen) = (vec![board.clone()], HashSet::from([places(board)]));
    for next in 0.. {
        let Some(from) = reached.get(next).cloned() else { break };
        let steps = Direction::ALL.into_iter().filter_map(|way| step(&from, way));
        reached.extend(steps.filter(|to| seen.insert(places(to))));
    }
    reached.split_off(1)
}

/// The par, or `Some(None)` if there is no solution; `None` beyond so many positions.
pub fn par(board: &Board, most_positions: usize) -> Option<Option<u32>> {
    let (mut layer, mut seen) = (vec![board.clone()], HashSet::from([places(board)]));
    let mut depth = 0;
    while !layer.is_empty() {
        if layer.iter().any(|board| board.is_solved()) {
            return Some(Some(depth));
        }
        for board in std::mem::take(&mut layer) {
            let moves = board.pieces.iter().flat_map(|piece| successors(&board, &piece.id));
            layer.extend(moves.filter(|next| seen.insert(places(next))));
            if seen.len() > most_positions {
                return None;
            }
        }
        depth += 1;
    }
    Some(None)
}

//! A solution as stages: runs of detours that open a way, and runs of pieces that leave.

use crate::board::{Board, Move};
use crate::kinds::sliding::{Stage, names, words};

pub(super) fn of<'a>(board: &Board, solution: &'a [Move]) -> Vec<Stage<'a>> {
    // In a solution every coloured piece leaves, and so does that by its last move.
    let is_exit = |index: usize| {
        let piece = &solution[index].piece;
        board.coloured().any(|it| it.id == *piece)
            && solution[index + 1..].iter().all(|it| it.piece != *piece)
    };
    let exits = Vec::from_iter((0..solution.len()).map(is_exit));
    let mut rest = solution;
    let stage = |run: &[bool]| {
        let (moves, later) = rest.split_at(run.len());
        rest = later;
        let named = if run[0] { moves } else { &later[..later.len().min(1)] };
        let pieces = Vec::from_iter(named.iter().map(|it| it.piece.clone()));
        let (purpose, text, ending) = match run[0] {
            true => ("leave", format!("take {} out", names(&pieces)), " and out"),
            false => ("open", format!("open a way out for {}", names(&pieces)), ""),
        };
        Stage {
            purpose,
            text,
            pieces,
            moves,
            lines: moves.iter().map(|it| words(it) + ending).collect(),
        }
    };
    exits.chunk_by(|one, next| one == next).map(stage).collect()
}

//! A solution as stages: each brings one piece to where it is needed, drops some marbles, or takes
//! some coins.

use slidegen_levels::notation::grid;
use slidegen_levels::words::count;

use super::notes;
use crate::board::{Board, Move, Piece};
use crate::kinds::sliding::{Stage, names, words};

pub(super) fn of<'a>(board: &Board, solution: &'a [Move]) -> Vec<Stage<'a>> {
    let boards = Vec::from_iter(std::iter::once(board.clone()).chain(board.along(solution)));
    let fallen = |index: usize| {
        let is_gone = |piece: &&Piece| boards[index + 1].pieces.iter().all(|it| it.id != piece.id);
        Vec::from_iter(boards[index].pieces.iter().filter(is_gone).map(|it| it.id.clone()))
    };
    let coins = |index: usize| boards[index].coins.len() - boards[index + 1].coins.len();
    let goes_on = |&index: &usize, &next: &usize| {
        solution[index].piece == solution[next].piece
            && fallen(index).is_empty()
            && coins(index) == 0
    };
    let stage = |run: &[usize]| {
        let (last, end) = (run[run.len() - 1], &boards[run[run.len() - 1] + 1]);
        let (id, fallen) = (&solution[last].piece, fallen(last));
        let later = || {
            solution[last + 1..].iter().zip(&boards[last + 1..]).take_while(|it| it.0.piece != *id)
        };
        let own = end.pieces.iter().find(|piece| piece.id == *id);
        let (purpose, text, pieces) =
            match (own, later().find(|(next, before)| stops(before, next, id))) {
                _ if !fallen.is_empty() => ("drop", format!("drop {}", names(&fallen)), fallen),
                (None, _) => {
                    let aimed = Vec::from_iter(
                        end.pieces.iter().filter(|it| it.goal.is_some()).map(|it| it.id.clone()),
                    );
                    ("goal", format!("bring {} home", names(&aimed)), aimed)
                }
                (Some(own), _)
                    if own.goal == Some(own.corner)
                        && later().count() + last + 1 == solution.len() =>
                {
                    ("goal", format!("bring {} home", grid::label(id)), vec![id.clone()])
                }
                _ if coins(last) > 0 => {
                    let text =
                        format!("take {} with {}", count(coins(last), "coin"), grid::label(id));
                    ("collect", text, vec![id.clone()])
                }
                (_, Some((stopped, _))) => (
                    "stop",
                    format!("place {} to stop {}", grid::label(id), grid::label(&stopped.piece)),
                    vec![id.clone(), stopped.piece.clone()],
                ),
                _ => {
                    ("clear", format!("move {} out of the way", grid::label(id)), vec![id.clone()])
                }
            };
        let moves = &solution[run[0]..=last];
        let mut lines = Vec::from_iter(moves.iter().map(words));
        lines.last_mut().filter(|_| purpose == "drop").into_iter().for_each(|it| *it += " and in");
        let notes = run.iter().map(|&it| notes::of(&boards[it], &solution[it], &boards[it + 1]));
        Stage { purpose, text, pieces, moves, lines, notes: notes.collect() }
    };
    Vec::from_iter(0..boards.len() - 1).chunk_by(goes_on).map(stage).collect()
}

/// Whether the piece with this `id` is what ends the move `next` from `board`.
fn stops(board: &Board, next: &Move, id: &str) -> bool {
    let mut without = board.clone().into_layout();
    without.pieces.retain(|piece| piece.id != id);
    Board::new(without).is_ok_and(|it| it.travels(next).is_none())
}

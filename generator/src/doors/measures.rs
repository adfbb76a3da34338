//! The measures of a door level.

use slidegen_levels::board::{Board, Move};
use slidegen_solver::{Limits, Stop};

use crate::Measures;
use crate::searches::opening;

/// Those of `board`, which has this `shortest` solution.
pub(crate) fn measure(board: &Board, shortest: &[Move], limits: &Limits, stop: Stop) -> Measures {
    let (mut measures, doors) = (Measures::default(), doors_by_move(board, shortest));
    let unused = unused_doors(board, &doors);
    measures.add("pieces", board.pieces.len());
    measures.add("colours", board.colours().len());
    measures.add("detours", board.detours(shortest.len() as u32));
    measures.add("bottlenecks", bottlenecks(&doors));
    measures.add("free_pieces", opening(board).concat().len());
    measures.add("unused_doors", unused.len());
    measures.remarks.extend(unused.iter().map(|index| format!("unused door {}", index + 1)));
    measures.add_spare_parts(board, shortest, limits, stop);
    measures
}

/// For each move of a legal `solution`, the indices of the doors that it leaves by.
pub(super) fn doors_by_move(board: &Board, solution: &[Move]) -> Vec<Vec<usize>> {
    let play = |board: &mut Board, next: &Move| {
        let used = board.doors_used_by(next);
        *board = board.after(std::slice::from_ref(next)).ok()?;
        Some(used)
    };
    solution.iter().scan(board.clone(), play).collect()
}

/// The runs of moves by which no piece leaves.
pub(super) fn bottlenecks(doors_by_move: &[Vec<usize>]) -> u32 {
    let runs = doors_by_move.chunk_by(|one, next| one.is_empty() == next.is_empty());
    runs.filter(|run| run[0].is_empty()).count() as u32
}

/// The indices of the doors that no move leaves by.
pub(super) fn unused_doors(board: &Board, doors_by_move: &[Vec<usize>]) -> Vec<usize> {
    (0..board.doors.len())
        .filter(|door| !doors_by_move.iter().any(|it| it.contains(door)))
        .collect()
}

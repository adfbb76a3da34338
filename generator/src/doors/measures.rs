//! The measures of a door level.

use slidegen_levels::board::{Board, Move, Piece};
use slidegen_solver::doors::{has_dead_ends, outlook};
use slidegen_solver::{Limits, Stop, has_fast_path};

use crate::Measures;
use crate::searches::opening;

/// A door level has either few positions or far too many to count, so counting gives up early.
const MAX_POSITIONS: u64 = 200_000;

/// Those of `board`, which has this `shortest` solution. It is explored up to so many positions.
pub(crate) fn measure(
    board: &Board,
    shortest: &[Move],
    limits: &Limits,
    most_positions: u64,
    stop: Stop,
) -> Measures {
    let mut measures = measure_solution(board, shortest);
    let mut counting = *limits;
    counting.max_states = Some(most_positions.min(MAX_POSITIONS));
    add_dead_ends(&mut measures, board, counting, stop);
    measures.add_spare_parts(board, shortest, limits, stop);
    measures
}

/// Those that take no search, and so hold of any `solution`.
pub(crate) fn measure_solution(board: &Board, solution: &[Move]) -> Measures {
    let (mut measures, doors) = (Measures::default(), doors_by_move(board, solution));
    let unused = unused_doors(board, &doors);
    measures.add("pieces", board.pieces.len());
    measures.add("colours", board.colours().len());
    measures.add("detours", board.detours(solution.len() as u32));
    measures.add("bottlenecks", bottlenecks(&doors));
    measures.add("free_pieces", free_pieces(board));
    measures.add("release", release(board, solution, &doors));
    measures.add("unused_doors", unused.len());
    measures.remarks.extend(unused.iter().map(|index| format!("unused door {}", index + 1)));
    measures
}

/// Adds the measures of dead ends that ice has. They are unknown if there are some, and too many
/// positions to count them.
fn add_dead_ends(measures: &mut Measures, board: &Board, limits: Limits, stop: Stop) {
    let tuned = Some(board).filter(|it| has_fast_path(it));
    let has_none = tuned.is_some_and(|it| has_dead_ends(it, limits, stop).exist == Some(false));
    let outlook = tuned.filter(|_| !has_none).and_then(|it| outlook(it, limits, stop));
    let share = outlook.map(|it| (100 * it.dead_ends).div_ceil(it.positions));
    measures.add("dead_ends", outlook.map(|it| it.dead_ends).or(has_none.then_some(0)));
    measures.add("dead_end_share", share.or(has_none.then_some(0)));
    measures.add("moves_to_dead_end", outlook.and_then(|it| it.moves_to_dead_end));
}

/// The number of pieces that leave in the opening, which lists a piece once more for each layer.
pub(super) fn free_pieces(board: &Board) -> u32 {
    let cells = opening(board).concat();
    let leaves = |piece: &&Piece| {
        cells.iter().filter(|&&cell| cell == piece.first_cell()).count() > piece.layers.len()
    };
    board.coloured().filter(leaves).count() as u32
}

/// The percentage of the coloured pieces that leave after the last detour of a legal `solution`,
/// rounded down.
fn release(board: &Board, solution: &[Move], doors_by_move: &[Vec<usize>]) -> usize {
    let after_last_detour =
        doors_by_move.iter().rposition(Vec::is_empty).and_then(|it| board.along(solution).nth(it));
    after_last_detour.map_or(100, |it| 100 * it.coloured().count() / board.coloured().count())
}

/// For each move of a legal `solution`, the indices of the doors that it leaves or loses a layer by.
pub(super) fn doors_by_move(board: &Board, solution: &[Move]) -> Vec<Vec<usize>> {
    let play = |board: &mut Board, next: &Move| {
        let used = board.doors_used_by(next);
        *board = board.after(std::slice::from_ref(next)).ok()?;
        Some(used)
    };
    solution.iter().scan(board.clone(), play).collect()
}

/// The runs of moves by which no piece leaves or loses a layer.
pub(super) fn bottlenecks(doors_by_move: &[Vec<usize>]) -> u32 {
    let runs = doors_by_move.chunk_by(|one, next| one.is_empty() == next.is_empty());
    runs.filter(|run| run[0].is_empty()).count() as u32
}

/// The indices of the doors that no move goes into.
pub(super) fn unused_doors(board: &Board, doors_by_move: &[Vec<usize>]) -> Vec<usize> {
    (0..board.doors.len())
        .filter(|door| !doors_by_move.iter().any(|it| it.contains(door)))
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use slidegen_levels::notation::grid::sketch;
    use slidegen_solver::{NEVER_STOP, Options, doors};

    use super::*;

    /// Some `keys` of the measures of a board, whose lines are parted by `|`.
    fn measured(text: &str, keys: &[&str]) -> Value {
        let puzzle = sketch(&format!("kind: doors|{text}")).unwrap();
        let board = puzzle.board().unwrap();
        let shortest = doors::solve(board, &Options::default()).solved().unwrap();
        let measures = measure(board, &shortest, &Limits::default(), 10_000, NEVER_STOP);
        keys.iter().map(|&key| measures[key].clone()).collect()
    }

    #[test]
    fn losing_a_layer_uses_a_door_and_is_neither_a_detour_nor_an_exit() {
        let keys = ["detours", "bottlenecks", "free_pieces", "unused_doors", "release"];
        // Only `c` can go into a door at first. The door of its inner colour opens last.
        let text = "doors: red right 2,0 1; blue left 0,0 1; green bottom 0,2 1; pink bottom 2,2 1|\
                    colours: red a; blue b; green c|layers: c pink|door locks: pink 2||a.b|...|c..";
        assert_eq!(measured(text, &keys), json!([1, 1, 0, 0, 100]));
    }

    #[test]
    fn the_release_is_the_share_of_the_pieces_that_leave_after_the_last_detour() {
        let text = "doors: red right 2,0 1; blue left 0,0 1; green bottom 1,1 1|\
                    colours: red a; blue b; green c||a.b|.c.";
        assert_eq!(measured(text, &["free_pieces", "release", "dead_ends"]), json!([1, 66, 0]));
    }

    #[test]
    fn dead_ends_are_counted_as_on_ice() {
        // Of the four positions, the one in which `b` has left first is lost.
        let text = "doors: red top 0,0 1; blue top 2,0 1|colours: red a; blue b|\
                    door cycles: red 10||a#b";
        let keys = ["dead_ends", "dead_end_share", "moves_to_dead_end"];
        assert_eq!(measured(text, &keys), json!([1, 25, 1]));
    }
}

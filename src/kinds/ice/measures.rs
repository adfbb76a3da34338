//! The measures of an ice level.

use slidegen_generator::ice as generator;

use crate::board::{Board, Move};
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};

pub(super) const COLUMNS: &[Column] = &[
    Column::number("par", "par", 4),
    Column::text("stars", "stars", 11),
    Column::number("pieces", "pieces", 6),
    Column::number("moved", "pieces_moved", 5),
    Column::number("positions", "positions", 9),
    Column::number("solutions", "shortest_solutions", 9),
    Column::number("dead %", "dead_end_share", 6),
    Column::text("stuck in", "moves_to_dead_end", 8),
];

pub(super) fn of(board: &Board, shortest: &[Move], within: &Measuring) -> Measures {
    let found = generator::Measures::of(board, shortest, &within.limits, within.most_positions);
    let keys = Keys::default()
        .with("pieces", board.pieces.len())
        .with("pieces_moved", found.pieces_moved)
        .with("positions", found.outlook.map(|it| it.positions))
        .with("shortest_solutions", found.outlook.map(|it| it.shortest_solutions))
        .with("dead_ends", found.dead_ends)
        .with("dead_end_share", found.dead_end_share())
        .with("moves_to_dead_end", found.outlook.and_then(|it| it.moves_to_dead_end))
        .with("spare", &found.spare)
        .with("spare_blockers", found.spare_blockers)
        .with("spare_walls", found.spare_walls);
    let mut measures = Measures::from(keys);
    measures.remark_on("spare", found.spare.as_deref());
    measures.remark_on_count("spare blocker", found.spare_blockers);
    measures.remark_on_count("spare wall", found.spare_walls);
    measures
}

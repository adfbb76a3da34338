//! The measures of a door level.

use slidegen_generator::doors as generator;

use crate::board::{Board, Move};
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};

pub(super) const COLUMNS: &[Column] = &[
    Column::number("par", "par", 4),
    Column::text("metric", "metric", 6),
    Column::text("stars", "stars", 11),
    Column::number("pieces", "pieces", 6),
    Column::number("colours", "colours", 7),
    Column::number("detours", "detours", 7),
    Column::number("bottlenecks", "bottlenecks", 11),
    Column::number("free", "free_pieces", 4),
];

pub(super) fn of(board: &Board, shortest: &[Move], within: &Measuring) -> Measures {
    let found = generator::Measures::of(board, shortest, &within.limits);
    let keys = Keys::default()
        .with("pieces", board.pieces.len())
        .with("colours", board.colours().len())
        .with("detours", found.detours)
        .with("bottlenecks", found.bottlenecks)
        .with("free_pieces", found.free_pieces)
        .with("unused_doors", found.unused_doors.len())
        .with("spare", &found.spare)
        .with("spare_locks", &found.spare_locks);
    let mut measures = Measures::from(keys);
    measures
        .remarks
        .extend(found.unused_doors.iter().map(|number| format!("unused door {number}")));
    measures.remark_on("spare", found.spare.as_deref());
    measures.remark_on("spare lock", found.spare_locks.as_deref());
    measures
}

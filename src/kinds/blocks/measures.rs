//! The measures of a block level.

use slidegen_generator::blocks as generator;

use slidegen_levels::words::count;

use crate::board::{Board, Move};
use crate::keys::Keys;
use crate::measures::{Column, Measures, Measuring};

pub(super) const COLUMNS: &[Column] = &[
    Column::number("par", "par", 4),
    Column::text("metric", "metric", 6),
    Column::text("stars", "stars", 11),
    Column::number("positions", "positions", 9),
    Column::number("solutions", "shortest_solutions", 9),
    Column::number("moved", "pieces_moved", 5),
    Column::number("away", "ruby_moves_away", 4),
    Column::number("detours", "detours", 7),
    Column::number("used", "used", 4),
];

pub(super) fn of(board: &Board, shortest: &[Move], within: &Measuring) -> Measures {
    let found = generator::Measures::of(board, shortest, &within.limits, within.most_positions);
    let keys = Keys::default()
        .with("positions", found.positions)
        .with("positions_over", found.positions_over)
        .with("shortest_solutions", found.shortest_solutions)
        .with("pieces_moved", found.pieces_moved)
        .with("ruby_moves_away", found.ruby_moves_away)
        .with("frozen", &found.frozen)
        .with("spare", &found.spare)
        .with("walled_off", found.walled_off)
        .with("pieces", found.pieces)
        .with("detours", found.detours)
        .with("used", found.used)
        .with("spare_opals", &found.spare_opals)
        .with("spare_gates", found.spare_gates)
        .with("spare_goals", &found.spare_goals)
        .with("spare_blockers", found.spare_blockers);

    let mut measures = Measures::from(keys);
    for (rule, pieces) in [
        ("frozen", &found.frozen),
        ("spare", &found.spare),
        ("spare opal", &found.spare_opals),
        ("spare goal", &found.spare_goals),
    ] {
        measures.remark_on(rule, pieces.as_deref());
    }
    measures.remark_on_count("spare gate", found.spare_gates);
    measures.remark_on_count("spare blocker", found.spare_blockers);
    if found.walled_off > 0 {
        measures.remarks.push(format!("{} walled off", count(found.walled_off, "cell")));
    }
    measures
}

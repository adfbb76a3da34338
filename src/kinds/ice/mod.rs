//! What is reported of pieces that slide until they hit something.

mod notes;
mod stages;

use super::sliding::Reporting;
use crate::measures::Column;

pub(super) const REPORTING: Reporting =
    Reporting { proof_positions: 4_000_000, columns: COLUMNS, stages: stages::of };

const COLUMNS: &[Column] = &[
    Column::number("par", "par", 4),
    Column::text("stars", "stars", 11),
    Column::number("pieces", "pieces", 6),
    Column::number("moved", "pieces_moved", 5),
    Column::number("positions", "positions", 9),
    Column::number("solutions", "shortest_solutions", 9),
    Column::number("dead %", "dead_end_share", 6),
    Column::text("stuck in", "moves_to_dead_end", 8),
];

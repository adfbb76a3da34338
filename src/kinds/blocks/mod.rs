//! What is reported of sliding blocks.

mod stages;

use super::sliding::Reporting;
use crate::measures::Column;

pub(super) const REPORTING: Reporting =
    Reporting { proof_positions: 4_000_000, columns: COLUMNS, stages: stages::of };

const COLUMNS: &[Column] = &[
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

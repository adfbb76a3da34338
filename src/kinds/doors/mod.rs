//! What is reported of coloured pieces that leave through doors.

mod notes;
mod stages;

use super::sliding::Reporting;
use crate::measures::Column;

pub(super) const REPORTING: Reporting =
    Reporting { proof_positions: 500_000, columns: COLUMNS, stages: stages::of };

const COLUMNS: &[Column] = &[
    Column::number("par", "par", 4),
    Column::text("metric", "metric", 6),
    Column::text("stars", "stars", 11),
    Column::number("pieces", "pieces", 6),
    Column::number("colours", "colours", 7),
    Column::number("detours", "detours", 7),
    Column::number("bottlenecks", "bottlenecks", 11),
    Column::number("free", "free_pieces", 4),
];

//! What is reported of pieces that slide until they hit something.

mod measures;
mod stages;

use super::sliding::Reporting;

pub(super) const REPORTING: Reporting =
    Reporting { columns: measures::COLUMNS, measures: measures::of, stages: stages::of };

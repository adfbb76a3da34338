//! What is reported of sliding blocks.

mod measures;
mod stages;

use super::sliding::Reporting;

pub(super) const REPORTING: Reporting =
    Reporting { columns: measures::COLUMNS, measures: measures::of, stages: stages::of };

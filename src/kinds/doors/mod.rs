//! What is reported of coloured pieces that leave through doors.

mod measures;
mod stages;

use super::sliding::Reporting;

pub(super) const REPORTING: Reporting =
    Reporting { columns: measures::COLUMNS, measures: measures::of, stages: stages::of };

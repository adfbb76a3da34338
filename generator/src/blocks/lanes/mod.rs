//! Finding levels whose pieces all keep to their lanes, as in Rush Hour.
//!
//! Such a layout is little more than what each lane holds, and the solver rates thousands of those a
//! second. So a `search` rates small changes to a `draft`, always of the best in its `queue`, and none
//! twice. A `slot` makes a search of its own for a common par. For a rare one it draws on the `finds` of
//! the `survey`. That is the pool of these families: one search that all the slots of a batch share, and
//! that a `hunter` runs too.
//!
//! What they find is only a start for a climber, which holds it to the recipe and the quality rules.

mod draft;
mod finds;
mod hunter;
mod queue;
mod search;
mod slot;
mod survey;

use slidegen_levels::board::Axis;
use slidegen_solver::lanes::{MAX_LANE, Tables};

use super::family::Family;
use crate::Strategy;
use crate::climbing::Epochs;
use crate::layouts::Form;
pub(super) use hunter::LaneHunter;
pub(super) use slot::LaneTry;
use survey::Survey;

/// About the most bytes that the survey and the tables take, on a board of this `area`.
pub(super) fn bytes(area: u64) -> u64 {
    30_000_000 + 2000 * area.pow(2)
}

/// What the chapters of a batch share that have the same boards.
pub(super) struct Lanes {
    tables: Tables,
    survey: Epochs<Survey>,
}

impl Lanes {
    pub fn new(family: &Family) -> Self {
        let size = family.floor.size;
        Self {
            tables: Tables::new([size.width, size.height], family.metric()),
            survey: Epochs::new(),
        }
    }

    /// Whether the levels of a `family` have nothing but blockers and pieces that lie along their lanes,
    /// and may start anywhere.
    pub fn suit(family: &Family) -> bool {
        let floor = &family.floor;
        let lies_along_its_lane = |Form { shape, axis }: &Form| match axis {
            Axis::Horizontal => {
                usize::from(shape.width()) == shape.cells().len() && shape.height() == 1
            }
            Axis::Vertical => {
                usize::from(shape.height()) == shape.cells().len() && shape.width() == 1
            }
            Axis::Both => false,
        };
        let mut forms = floor.rules.iter().flat_map(|rule| &rule.forms).chain([&floor.ruby]);
        family.strategy == Strategy::Guided
            && usize::from(floor.size.width.max(floor.size.height)) <= MAX_LANE
            && !floor.rules.is_empty()
            && forms.all(lies_along_its_lane)
            && !family.drafts_starts()
            && (*family.goals.end(), *family.gates.end(), family.opal_share) == (1, 0, 0)
    }
}

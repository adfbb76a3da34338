//! How the exits of a level are spread over its solution.
//!
//! Players want a few quick exits, a jam, and a release. A board that is only packed tight has its jam
//! first, and then most pieces just walk out. Locks, keys and their like hold pieces back for later.

use slidegen_levels::Grade;
use slidegen_levels::board::Layout;

use super::family::Family;
use super::plan::Plan;
use crate::layouts::Measure;
use crate::mechanics::Quota;
use crate::mechanics::axes::AXES;
use crate::mechanics::colours::COLOURLESS;
use crate::mechanics::locks::LOCKS;

/// The percentage of its pieces that may leave after the last detour of a level with mechanics.
const MAX_RELEASE: u32 = 36;

/// The fewest pieces that have room for all three acts.
const FEWEST_PIECES: u32 = 9;

/// What a shortest solution shows.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub detours: u32,
    /// The pieces that leave before the first detour, and after the last.
    pub free_pieces: u32,
    pub released: u32,
    pub bottlenecks: u32,
}

impl Pace {
    /// How far it is from the rules for a `layout` that is to have so many `detours`.
    pub fn faults(&self, family: &Family, layout: &Layout, detours: u32) -> u32 {
        let (required, pieces) = (&family.required, layout.coloured().count() as u32);
        let release = required.distance(Measure::Release, 100 * self.released / pieces.max(1));
        // From medium up, at most a third of the pieces may leave before the first detour.
        let most_free = if is_easy(family, detours) { pieces } else { pieces / 3 };
        3 * required.distance(Measure::Detours, self.detours)
            + required.distance(Measure::FreePieces, self.free_pieces)
            + 4 * required.distance(Measure::Bottlenecks, self.bottlenecks)
            + (release * pieces).div_ceil(100)
            + self.free_pieces.saturating_sub(most_free)
    }

    /// The same for what a level is better with, where the recipe does not say otherwise.
    pub fn missed_preferences(
        &self,
        family: &Family,
        plan: &Plan,
        layout: &Layout,
        detours: u32,
    ) -> u32 {
        if is_easy(family, detours) {
            return 0;
        }
        let (pieces, is_free) =
            (layout.coloured().count() as u32, |it| family.required.range(it).is_none());
        let mut missed = 2 * u32::from(is_free(Measure::Bottlenecks) && self.bottlenecks < 2);
        if pieces >= FEWEST_PIECES && can_hold_pieces_back(plan) {
            missed += u32::from(is_free(Measure::FreePieces) && self.free_pieces == 0);
            if is_free(Measure::Release) {
                missed += self.released.saturating_sub(pieces * MAX_RELEASE / 100).div_ceil(2);
            }
        }
        missed
    }
}

/// Whether its mechanics can give a level its three acts. Axes and colourless pieces wait for nothing,
/// and one lock that the recipe only allows is not worth the longer search.
fn can_hold_pieces_back(plan: &Plan) -> bool {
    let holds = |Quota { mechanic, counts, .. }: &Quota| match *counts.start() {
        0 => false,
        1 if mechanic.is(&LOCKS) => plan.allowed_mechanics.least(mechanic) > 0,
        _ => !mechanic.is(&AXES) && !mechanic.is(&COLOURLESS),
    };
    plan.quotas.marks().any(holds)
}

fn is_easy(family: &Family, detours: u32) -> bool {
    family.bands.grade(detours) == Grade::Easy
}

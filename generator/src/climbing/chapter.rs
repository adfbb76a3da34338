//! All that the slots and the hunts of one chapter share.

use slidegen_levels::{Bands, Level, Solution};

use super::epochs::Epochs;
use super::pool::Pool;
use super::{Candidate, Climbable, Climber, Families, Target, Tuning};
use crate::dice::Dice;
use crate::layouts::Floor;
use crate::recipe::Pars;
use crate::{Repeats, Settings, Standard};

pub(crate) struct ClimbingMaker<F: Climbable> {
    pub families: Families<F>,
    pub standard: Standard,
    /// The difficulty of each slot.
    pub aims: Pars,
    /// Whether those are detours, and not pars.
    pub counts_detours: bool,
    pub tuning: Tuning,
    pub(super) epochs: Epochs<Pool<F>>,
}

impl<F: Climbable> ClimbingMaker<F> {
    pub fn new(families: Families<F>, standard: Standard, aims: Pars, tuning: Tuning) -> Self {
        Self { families, standard, aims, counts_detours: false, tuning, epochs: Epochs::new() }
    }

    /// A climber with a family and a plan of its own.
    pub(super) fn climber(&self, target: Target, mut dice: Dice) -> Climber<'_, F> {
        let family = self.families.any(&mut dice);
        let plan = family.plan(&target, &mut dice);
        Climber::new(family, &self.tuning, target, plan, dice)
    }

    pub fn level(&self, found: Candidate) -> Level {
        let at_least = found.at_least.unwrap_or(found.par());
        self.standard.solvable(found.board.into(), Solution::Moves(found.solution), at_least)
    }
}

/// What a chapter on this `floor` holds its levels to, if its kind has these `bands` and this rule
/// for `repeats`.
pub(crate) fn standard(
    settings: &Settings,
    floor: &Floor,
    bands: Bands,
    repeats: Repeats,
) -> Standard {
    let mut standard = Standard::of(settings, bands, repeats);
    // A looser rule for repeats says that the family is small, and pinned pieces never differ.
    let is_narrow = standard.repeats as u8 > repeats as u8 || !floor.pinned.is_empty();
    standard.allows_similar = settings.allow_similar.unwrap_or(is_narrow);
    standard
}

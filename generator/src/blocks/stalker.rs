//! One lane of a hunt: a climb with no par at which to stop.

use super::climb::Climber;
use super::family::Family;
use super::guided::harvest;
use super::polish::Candidate;
use crate::budget::Budget;
use crate::dice::Dice;

pub(crate) struct Stalker<'a> {
    /// Only par counts in a hunt, so the family's preferences are eased from the start.
    family: Family,
    climber: Climber<'a>,
}

impl<'a> Stalker<'a> {
    pub fn new(family: &'a Family, dice: Dice) -> Self {
        Self { family: family.eased(32), climber: Climber::new(family, None, dice) }
    }

    /// Tries one layout. Gives a level if it has one that keeps the rules and beats `record`.
    pub fn attempt(&mut self, record: u32) -> Option<Candidate> {
        let mut budget = Budget::new(u64::MAX, &|| false);
        let found = self.climber.attempt(&mut budget).filter(|found| found.depth > record)?;
        let level = harvest(
            &self.family,
            &found,
            (record + 1, found.depth),
            &mut self.climber.dice,
            &mut budget,
        )?;
        Some(level)
    }
}

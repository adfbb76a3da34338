//! The search of a hunt: a pool with no par at which to stop.

use std::collections::HashSet;

use rayon::prelude::*;

use super::candidate::Candidate;
use super::family::Family;
use super::harvest::harvest;
use super::pool::{CLIMBS, Pool};
use super::preferences::Preferences;
use crate::budget::Budget;
use crate::dice::Dice;

const MOST_ATTEMPTS_A_CLIMB: u64 = 150;

pub(crate) struct Hunter<'a> {
    pub(super) family: &'a Family,
    pub(super) pool: Pool,
    pub(super) seen: HashSet<u64>,
    pub(super) epoch: usize,
}

impl Hunter<'_> {
    /// The attempts of the next epoch. The first are short, since one that is stopped is lost.
    pub fn epoch_attempts(&self) -> u64 {
        CLIMBS as u64 * MOST_ATTEMPTS_A_CLIMB.min(2 + 4 * self.epoch as u64)
    }

    /// Tries so many layouts, at most an epoch's. Gives the hardest level among them that keeps the
    /// rules, beats `record` and `is_wanted`. `dice` are those of an epoch's climb.
    pub fn advance(
        &mut self,
        attempts: u64,
        record: u32,
        dice: &(dyn Fn(usize, usize) -> Dice + Sync),
        is_wanted: &(dyn Fn(&Candidate) -> bool + Sync),
        abandoned: &(dyn Fn() -> bool + Sync),
    ) -> Option<Candidate> {
        let climb = |number: usize| {
            let (family, mut dice) = (self.family, dice(self.epoch, number));
            let (wanted, mut hardest) = (Preferences::for_a_hunt(family, &mut dice), None);
            let attempts = (attempts + (CLIMBS - 1 - number) as u64) / CLIMBS as u64;
            let mut budget = Budget::new(u64::MAX, abandoned);
            let climb = self.pool.climb(
                family,
                (wanted, dice),
                attempts,
                &mut budget,
                |climber, budget| {
                    let low = hardest.as_ref().map_or(record, Candidate::par) + 1;
                    let found = harvest(climber, (low, u32::MAX), u32::MAX, budget);
                    hardest = found.filter(is_wanted).or(hardest.take());
                },
            );
            (climb, hardest)
        };
        let (climbs, finds): (Vec<_>, Vec<_>) =
            (0..CLIMBS).into_par_iter().with_max_len(1).map(climb).unzip();
        self.pool = self.pool.after(climbs, &mut self.seen);
        self.epoch += 1;
        finds.into_iter().flatten().max_by_key(Candidate::par)
    }
}

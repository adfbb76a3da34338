//! The search of a hunt: a pool with no par at which to stop.

use std::collections::HashSet;

use rayon::prelude::*;
use slidegen_levels::Level;

use super::candidate::Candidate;

use super::advice;
use super::harvest::harvest;
use super::maker::BlockMaker;
use super::pool::{CLIMBS, Pool};
use super::preferences::Preferences;
use crate::advice::Advice;
use crate::budget::Budget;
use crate::maker::{Epoch, Hunter};

const MOST_ATTEMPTS_A_CLIMB: u64 = 150;

pub(super) struct BlockHunter<'a> {
    pub(super) maker: &'a BlockMaker,
    pub(super) pool: Pool,
    pub(super) seen: HashSet<u64>,
    pub(super) epoch: usize,
}

impl Hunter for BlockHunter<'_> {
    fn epoch_attempts(&self) -> u64 {
        CLIMBS as u64 * MOST_ATTEMPTS_A_CLIMB.min(2 + 4 * self.epoch as u64)
    }

    fn advance(&mut self, epoch: Epoch) -> Option<Level> {
        let Epoch { attempts, record, dice, is_wanted, abandoned } = epoch;
        let is_wanted = |it: &Candidate| is_wanted(&self.maker.level(it.clone()));
        let climb = |number: usize| {
            let (family, mut dice) = (&self.maker.family, dice(self.epoch, number));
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
        finds.into_iter().flatten().max_by_key(Candidate::par).map(|it| self.maker.level(it))
    }

    fn advise(&self) -> Advice {
        advice::for_a_hunt()
    }
}

//! The search of a hunt: a pool with no difficulty at which to stop.

use std::collections::HashSet;

use rayon::prelude::*;
use slidegen_levels::Level;

use super::pool::Pool;
use super::{Climbable, ClimbingMaker, Growth, Target};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::maker::{Epoch, Hunter};

pub(super) struct PoolHunter<'a, F: Climbable> {
    maker: &'a ClimbingMaker<F>,
    pool: Pool<F>,
    seen: HashSet<u64>,
    epoch: usize,
}

impl<'a, F: Climbable> PoolHunter<'a, F> {
    pub fn new(maker: &'a ClimbingMaker<F>) -> Self {
        Self { maker, pool: Pool::default(), seen: HashSet::new(), epoch: 0 }
    }
}

impl<F: Climbable> Hunter for PoolHunter<'_, F> {
    fn epoch_attempts(&self) -> u64 {
        let (first, most) = self.maker.tuning.hunt_steps;
        self.maker.tuning.hunt_climbs as u64 * most.min(first * (1 + 2 * self.epoch as u64))
    }

    fn advance(&mut self, epoch: Epoch) -> Option<Level> {
        let (maker, Epoch { attempts, record, dice, is_wanted, abandoned }) = (self.maker, epoch);
        let climbs = maker.tuning.hunt_climbs;
        let climb = |number: usize| {
            let mut hardest = None;
            let climber = maker.climber(Target::above(record), dice(self.epoch, number));
            let steps = (attempts + (climbs - 1 - number) as u64) / climbs as u64;
            let mut budget = Budget::new(u64::MAX, abandoned);
            let result = self.pool.climb(climber, steps, &mut budget, |climber, budget| {
                let found = F::harvest(climber, budget).map(|found| maker.level(found));
                if let Some(level) = found.filter(is_wanted) {
                    climber.target = Target::above(level.difficulty().unwrap_or(record));
                    hardest = Some(level);
                }
            });
            (result, hardest)
        };
        let (results, finds): (Vec<_>, Vec<_>) =
            (0..climbs).into_par_iter().with_max_len(1).map(climb).unzip();
        self.pool = self.pool.after(results, &mut self.seen);
        self.epoch += 1;
        finds.into_iter().flatten().max_by_key(Level::difficulty)
    }

    fn advise(&self) -> Advice {
        self.maker.families.plain.advise(Miss::NothingFound, None, 1)
    }
}

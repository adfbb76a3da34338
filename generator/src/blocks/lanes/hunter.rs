//! A hunt among lanes: a survey whose deepest finds are made into levels.

use rayon::prelude::*;
use slidegen_levels::Level;

use super::Lanes;
use super::slot::level_in;
use super::survey::Survey;
use crate::advice::Advice;
use crate::blocks::advice;
use crate::blocks::family::Family;
use crate::blocks::preferences::Preferences;
use crate::budget::Budget;
use crate::climbing::{CLIMBS, Climber, ClimbingMaker, Growth, Target};
use crate::maker::{Epoch, Hunter};

pub(in crate::blocks) struct LaneHunter<'a> {
    maker: &'a ClimbingMaker<Family>,
    lanes: &'a Lanes,
    survey: Survey,
    memory: <Survey as Growth>::Memory,
    epoch: usize,
}

impl<'a> LaneHunter<'a> {
    pub fn new(maker: &'a ClimbingMaker<Family>, lanes: &'a Lanes) -> Self {
        Self { maker, lanes, survey: Survey::default(), memory: Default::default(), epoch: 0 }
    }
}

impl Hunter for LaneHunter<'_> {
    fn epoch_attempts(&self) -> u64 {
        CLIMBS as u64 * self.survey.changes()
    }

    fn advance(&mut self, epoch: Epoch) -> Option<Level> {
        let (maker, Epoch { attempts, record, dice, is_wanted, abandoned }) = (self.maker, epoch);
        let family = &maker.families.plain;
        let climb = |number: usize| {
            let changes = (attempts + (CLIMBS - 1 - number) as u64) / CLIMBS as u64;
            let (mut dice, budget) =
                (dice(self.epoch, number), &mut Budget::new(u64::MAX, abandoned));
            let found = self.survey.climb(
                (family, &self.lanes.tables),
                number,
                changes,
                dice.fork(),
                budget,
            );
            let plan = Preferences::for_a_hunt(family, &mut dice);
            let mut climber =
                Climber::new(family.clone(), &maker.tuning, Target::above(record), plan, dice);
            let level = found.deeper_than(record).into_iter().find_map(|grid| {
                level_in(grid, &mut climber, budget).map(|it| maker.level(it)).filter(is_wanted)
            });
            (found, level)
        };
        let (climbs, levels): (Vec<_>, Vec<_>) =
            (0..CLIMBS).into_par_iter().with_max_len(1).map(climb).unzip();
        self.survey = self.survey.after(climbs, &mut self.memory);
        self.epoch += 1;
        levels.into_iter().flatten().max_by_key(Level::difficulty)
    }

    fn advise(&self) -> Advice {
        advice::for_a_hunt()
    }
}

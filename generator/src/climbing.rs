//! Finding levels by climbing, for the kinds whose drafts are changed a little at a time.
//!
//! A slot makes one climb after another. A hunt makes a few side by side, with no difficulty at
//! which to stop.

use rayon::prelude::*;
use slidegen_levels::Level;

use crate::advice::Advice;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::maker::{Epoch, Hunter};
use crate::recipe::Aim;

/// The difficulty that a climb is to reach.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub best: u32,
    /// The lowest and the highest that will do.
    pub window: (u32, u32),
    /// Whether to hold out for what a level is better with, but may ship without.
    pub is_choosy: bool,
}

impl Wanted {
    pub fn admits(&self, difficulty: u32) -> bool {
        (self.window.0..=self.window.1).contains(&difficulty)
    }
}

/// One draft, on its way to a level.
pub(crate) trait Climb: Send {
    /// Whether it has long gained nothing, so that another should start afresh.
    fn is_stalled(&self) -> bool;

    /// Tries one change, and gives the level if that finishes it.
    fn step(&mut self, wanted: &Wanted, dice: &mut Dice, budget: &mut Budget) -> Option<Level>;
}

/// Starts a climb.
pub(crate) trait Start<C>: Fn(&Wanted, &mut Dice, &mut Budget) -> C + Sync {}

impl<C, F: Fn(&Wanted, &mut Dice, &mut Budget) -> C + Sync> Start<C> for F {}

/// A level for a slot with this `aim`. Once it has spent so much `patience`, it takes any that its
/// chapter allows.
pub(crate) fn find<C: Climb>(
    start: impl Start<C>,
    aim: Aim,
    patience: u64,
    mut dice: Dice,
    budget: &mut Budget,
) -> Option<Level> {
    let wanted = |spent| Wanted {
        best: aim.best,
        window: aim.window(spent, patience),
        is_choosy: spent < patience,
    };
    while budget.remains() {
        let mut climb = start(&wanted(budget.spent()), &mut dice, budget);
        while !climb.is_stalled() && budget.remains() {
            if let Some(level) = climb.step(&wanted(budget.spent()), &mut dice, budget) {
                return Some(level);
            }
        }
    }
    None
}

const CLIMBS: usize = 8;

/// The difficulty that a hunt heads for, which is more than any will reach.
const SUMMIT: u32 = 100_000;

pub(crate) struct ClimbingHunter<C, S> {
    start: S,
    climbs: [Option<C>; CLIMBS],
    epoch: usize,
    /// The most attempts of one climb in an epoch.
    most_attempts: u64,
    advice: Advice,
}

impl<C: Climb, S: Start<C>> ClimbingHunter<C, S> {
    pub fn new(start: S, most_attempts: u64, advice: Advice) -> Self {
        Self { start, climbs: Default::default(), epoch: 0, most_attempts, advice }
    }
}

impl<C: Climb, S: Start<C>> Hunter for ClimbingHunter<C, S> {
    fn epoch_attempts(&self) -> u64 {
        CLIMBS as u64 * self.most_attempts * (1 + self.epoch as u64).min(8) / 8
    }

    fn advance(&mut self, epoch: Epoch) -> Option<Level> {
        let (start, number) = (&self.start, self.epoch);
        self.epoch += 1;
        let climbs = self.climbs.par_iter_mut().with_max_len(1).enumerate();
        let finds = climbs.map(|(index, climb)| {
            let (mut dice, mut budget) =
                ((epoch.dice)(number, index), Budget::new(u64::MAX, epoch.abandoned));
            let attempts = (epoch.attempts + (CLIMBS - 1 - index) as u64) / CLIMBS as u64;
            let mut hardest: Option<Level> = None;
            for _ in (0..attempts).take_while(|_| !(epoch.abandoned)()) {
                let record = hardest.as_ref().and_then(Level::difficulty).unwrap_or(epoch.record);
                let wanted =
                    Wanted { best: SUMMIT, window: (record + 1, SUMMIT), is_choosy: false };
                climb.take_if(|climb| climb.is_stalled());
                let climb = climb.get_or_insert_with(|| start(&wanted, &mut dice, &mut budget));
                hardest =
                    climb.step(&wanted, &mut dice, &mut budget).filter(epoch.is_wanted).or(hardest);
            }
            hardest
        });
        finds.collect::<Vec<_>>().into_iter().flatten().max_by_key(Level::difficulty)
    }

    fn advise(&self) -> Advice {
        self.advice.clone()
    }
}

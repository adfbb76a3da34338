//! The search of a hunt: a few climbs side by side, with no number of detours at which to stop.

use rayon::prelude::*;
use slidegen_levels::Level;

use super::climb::{Climb, Wanted};
use super::maker::DoorMaker;
use crate::advice::Advice;
use crate::budget::Budget;
use crate::maker::{Epoch, Hunter};

const CLIMBS: usize = 8;
const MOST_ATTEMPTS_A_CLIMB: u64 = 400;

/// The detours that a climb heads for, which is more than any will reach.
const SUMMIT: u32 = 100_000;

pub(super) struct DoorHunter<'a> {
    maker: &'a DoorMaker,
    climbs: [Option<Climb<'a>>; CLIMBS],
    epoch: usize,
}

impl<'a> DoorHunter<'a> {
    pub fn new(maker: &'a DoorMaker) -> Self {
        Self { maker, climbs: Default::default(), epoch: 0 }
    }
}

impl Hunter for DoorHunter<'_> {
    fn epoch_attempts(&self) -> u64 {
        CLIMBS as u64 * MOST_ATTEMPTS_A_CLIMB.min(50 + 50 * self.epoch as u64)
    }

    fn advance(&mut self, epoch: Epoch) -> Option<Level> {
        let (maker, number) = (self.maker, self.epoch);
        self.epoch += 1;
        let climbs = self.climbs.par_iter_mut().with_max_len(1).enumerate();
        let finds = climbs.map(|(index, climb)| {
            let (mut dice, mut budget) =
                ((epoch.dice)(number, index), Budget::new(u64::MAX, epoch.abandoned));
            let attempts = (epoch.attempts + (CLIMBS - 1 - index) as u64) / CLIMBS as u64;
            let mut hardest: Option<Level> = None;
            for _ in (0..attempts).take_while(|_| !(epoch.abandoned)()) {
                let record = hardest.as_ref().and_then(Level::difficulty).unwrap_or(epoch.record);
                let (window, bands) = ((record + 1, SUMMIT), maker.standard.bands);
                let wanted =
                    Wanted { counts_par: false, best: SUMMIT, window, bands, is_choosy: false };
                climb.take_if(|climb| climb.is_stalled());
                let start = || Climb::new(&maker.family, &wanted, &mut dice, &mut budget);
                let found = climb.get_or_insert_with(start).step(&wanted, &mut dice, &mut budget);
                hardest = found.map(|it| maker.level(it)).filter(epoch.is_wanted).or(hardest);
            }
            hardest
        });
        finds.collect::<Vec<_>>().into_iter().flatten().max_by_key(Level::difficulty)
    }

    fn advise(&self) -> Advice {
        Advice::new("no layout that was tried has a level with a detour", self.maker.remedies())
    }
}

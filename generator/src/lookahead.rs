//! Keeping every thread busy through a run of short chapters.
//!
//! Chapters are filled one after another, so one with fewer slots than there are threads would
//! leave the rest idle. But a slot's first round depends on no other slot. Those of several short
//! chapters are found side by side, and cached until their chapter is filled, which changes no
//! level.

use std::collections::VecDeque;

use rayon::prelude::*;

use crate::Control;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::maker::SlotRound;
use crate::recipe::{Batch, CheckedChapter};
use crate::reusable::ReusableLevels;
use crate::slots::LevelCache;

/// How many chapters to take at once: enough that threads seldom wait for the slowest level. A
/// round figure; it changes no level.
const CHAPTERS_PER_THREAD: usize = 16;

/// The random numbers of a chapter, slot and round.
type Streams<'a> = &'a (dyn Fn(usize, usize, usize) -> Dice + Sync);

pub(crate) struct Lookahead<'a> {
    batch: &'a Batch,
    chapters: &'a [CheckedChapter],
    dice: Streams<'a>,
    control: &'a Control<'a>,
    /// The cache of the next chapters.
    ready: VecDeque<LevelCache>,
}

impl<'a> Lookahead<'a> {
    pub fn new(
        batch: &'a Batch,
        chapters: &'a [CheckedChapter],
        dice: Streams<'a>,
        control: &'a Control<'a>,
    ) -> Self {
        Self { batch, chapters, dice, control, ready: VecDeque::new() }
    }

    /// The levels at hand for the chapter at `index`. Ask for each chapter once, in order.
    pub fn cache(&mut self, index: usize, reusable: &ReusableLevels) -> LevelCache {
        if self.ready.is_empty() && self.batch.kept.is_none() {
            let threads = rayon::current_num_threads();
            let next = (index..self.chapters.len()).take(CHAPTERS_PER_THREAD * threads);
            let short = next.take_while(|&index| self.batch.slots(index).len() < threads).count();
            if short > 1 {
                let short = (index..index + short).into_par_iter().with_max_len(1);
                self.ready = short.map(|index| self.first_rounds(index, reusable)).collect();
            }
        }
        self.ready.pop_front().unwrap_or_else(|| reusable.cache(index))
    }

    /// A chapter's reusable levels, and the first round of each slot that has none.
    fn first_rounds(&self, index: usize, reusable: &ReusableLevels) -> LevelCache {
        let mut cache = reusable.cache(index);
        let abandoned = || self.control.is_stopped();
        let find = |slot: usize| {
            let is_cached = cache.range((slot, 0)..(slot + 1, 0)).next().is_some();
            if is_cached || abandoned() {
                return None;
            }
            let maker = self.chapters[index].maker_of(slot);
            let streams = |slot, round| (self.dice)(index, slot, round);
            let slot_round =
                SlotRound { slot, round: 0, dice: streams(slot, 0), streams: &streams };
            Some((
                (slot, 0),
                slot_round.run(maker, &mut Budget::new(maker.allowance(), &abandoned))?,
            ))
        };
        let found: Vec<_> =
            reusable.open_slots(self.batch, index).into_par_iter().filter_map(find).collect();
        cache.extend(found);
        cache
    }
}

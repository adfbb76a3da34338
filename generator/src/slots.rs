//! Filling a chapter's slots in parallel, with the result that filling them in order would give.
//!
//! Each slot has a stream of random numbers for each *round*, and takes the level of its first
//! round that repeats no earlier slot. Threads work ahead against the slots settled so far. That is
//! safe, since what repeats some of the earlier slots repeats the whole of them. A slot is
//! *settled* once all before it are: its level is checked again, and remade if it now repeats one
//! of theirs.

use std::collections::BTreeMap;
use std::sync::{Mutex, RwLock};

use rayon::prelude::*;
use slidegen_levels::Level;

use crate::advice::Miss;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::maker::{Maker, SlotRound};
use crate::misses::Misses;
use crate::recipe::Origin;
use crate::{Control, Ledger};

/// The work charged for a round that ended in a repeat, beside that of finding it. A round figure,
/// so that a slot whose levels are cheap and all repeats still runs out of budget.
const REPEAT_WORK: u64 = 5000;
const NOT_POISONED: &str = "no thread panics";

/// Levels already made, by slot and round.
pub(crate) type LevelCache = BTreeMap<(usize, usize), Level>;

pub(crate) struct FilledSlot {
    pub slot: usize,
    pub round: usize,
    pub level: Level,
}

pub(crate) struct Slots<'a> {
    pub maker: &'a dyn Maker,
    /// The slots to fill, rising.
    pub wanted: Vec<usize>,
    pub dice: &'a (dyn Fn(usize, usize) -> Dice + Sync),
    pub cache: &'a LevelCache,
    pub ledger: &'a RwLock<Ledger>,
    pub control: &'a Control<'a>,
}

#[derive(Default)]
struct Queue {
    /// Indices into `wanted`: the next to hand out, and the next to settle.
    next_to_start: usize,
    next_to_settle: usize,
    waiting: BTreeMap<usize, Result<FilledSlot, Miss>>,
    /// Whether a thread is settling slots.
    settling: bool,
    filled: Vec<FilledSlot>,
}

impl Slots<'_> {
    /// The filled slots, and why the last empty one is empty.
    pub fn fill(&self) -> (Vec<FilledSlot>, Option<Miss>) {
        let (queue, misses) = (Mutex::new(Queue::default()), Misses::default());
        rayon::scope(|scope| {
            for _ in 0..rayon::current_num_threads().min(self.wanted.len()) {
                scope.spawn(|_| self.work(&queue, &misses));
            }
        });
        let Queue { mut filled, waiting, next_to_start, .. } =
            queue.into_inner().expect(NOT_POISONED);
        if !misses.ends_chapter() {
            // Stopped from outside. Whatever is finished is kept, though it is not yet settled.
            let unreached =
                self.wanted[next_to_start..].iter().filter_map(|&slot| self.cached(slot));
            let finished = waiting
                .into_iter()
                .filter_map(|(index, made)| made.ok().or_else(|| self.cached(self.wanted[index])));
            let fresh = finished.chain(unreached).filter(|made| self.is_fresh(&made.level));
            let settled = filled.len();
            filled.extend(fresh.inspect(|made| self.accept(made)));
            // A cached level of a later round holds its slot only once the rounds before it prove
            // to be repeats here too. Until they have, the chapter must not pass for finished.
            if filled.len() == self.wanted.len()
                && let Some(unsure) = filled[settled..].iter().rposition(|made| made.round > 0)
            {
                filled.remove(settled + unsure);
            }
        }
        (filled, misses.last())
    }

    /// Makes the levels with these origins again, in place of filling the slots.
    pub fn remake(&self, origins: Vec<&Origin>) -> (Vec<FilledSlot>, Option<Miss>) {
        let abandoned = || self.control.is_stopped();
        let remake = |&Origin { slot, round, .. }: &Origin| {
            let level = self.cache.get(&(slot, round)).cloned().or_else(|| {
                let mut budget = Budget::new(self.maker.allowance(), &abandoned);
                (0..=round).try_fold(None, |_, round| {
                    let found = self.find(slot, round, &mut budget);
                    budget.spend(REPEAT_WORK);
                    found.map(Some)
                })?
            })?;
            self.control.count_level();
            Some(FilledSlot { slot, round, level })
        };
        let filled: Vec<FilledSlot> = origins.into_par_iter().filter_map(remake).collect();
        filled.iter().for_each(|made| self.accept(made));
        (filled, Some(Miss::NothingFound))
    }

    fn work(&self, queue: &Mutex<Queue>, misses: &Misses) {
        let is_over = || misses.ends_chapter() || self.control.is_stopped();
        let make = |slot: usize| {
            let difficulty = self.maker.difficulty(slot);
            self.make(slot, &|| is_over() || misses.rules_out(difficulty))
        };
        let mut state = queue.lock().expect(NOT_POISONED);
        while state.next_to_start < self.wanted.len() && !is_over() {
            let index = state.next_to_start;
            state.next_to_start += 1;
            drop(state);
            let made = make(self.wanted[index]).inspect(|_| self.control.count_level());

            state = queue.lock().expect(NOT_POISONED);
            state.waiting.insert(index, made);
            if std::mem::replace(&mut state.settling, true) {
                continue;
            }
            while !is_over()
                && let index = state.next_to_settle
                && let Some(made) = state.waiting.remove(&index)
            {
                drop(state);
                let difficulty = self.maker.difficulty(self.wanted[index]);
                let made = match made {
                    // It may have been found before its turn, but would not have been in its turn.
                    _ if misses.rules_out(difficulty) => Err(Miss::Abandoned),
                    Ok(made) if !self.is_fresh(&made.level) => make(made.slot),
                    made => made,
                };
                misses.record(difficulty, made.as_ref().err().copied());
                let made = made.inspect(|made| self.accept(made));
                state = queue.lock().expect(NOT_POISONED);
                state.filled.extend(made);
                state.next_to_settle += 1;
            }
            state.settling = false;
        }
    }

    /// The level of the first round that repeats nothing settled so far.
    fn make(&self, slot: usize, abandoned: &(dyn Fn() -> bool + Sync)) -> Result<FilledSlot, Miss> {
        let mut budget = Budget::new(self.maker.allowance(), abandoned);
        for round in 0.. {
            // A cached level that is now a repeat is found again, for the sake of the work it took.
            if let Some(level) = self.cache.get(&(slot, round)).filter(|level| self.is_fresh(level))
            {
                return Ok(FilledSlot { slot, round, level: level.clone() });
            }
            match self.find(slot, round, &mut budget) {
                Some(level) if self.is_fresh(&level) => {
                    return Ok(FilledSlot { slot, round, level });
                }
                Some(_) => budget.spend(REPEAT_WORK),
                None if abandoned() => break,
                None => {
                    return Err(if round == 0 { Miss::NothingFound } else { Miss::OnlyRepeats });
                }
            }
        }
        Err(Miss::Abandoned)
    }

    fn find(&self, slot: usize, round: usize, budget: &mut Budget) -> Option<Level> {
        SlotRound { slot, round, dice: (self.dice)(slot, round), streams: self.dice }
            .run(self.maker, budget)
    }

    fn cached(&self, slot: usize) -> Option<FilledSlot> {
        let (&(slot, round), level) = self.cache.range((slot, 0)..(slot + 1, 0)).next()?;
        Some(FilledSlot { slot, round, level: level.clone() })
    }

    pub fn is_fresh(&self, level: &Level) -> bool {
        self.ledger.read().expect(NOT_POISONED).is_fresh(level, &self.maker.standard())
    }

    fn accept(&self, made: &FilledSlot) {
        self.ledger.write().expect(NOT_POISONED).add(&made.level, None);
    }
}

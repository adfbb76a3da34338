//! Filling a chapter's slots in parallel, with the result that filling them in order would give.
//!
//! Each slot has a stream of random numbers for each *round*, and takes the level of its first round
//! that repeats no earlier slot. Threads work ahead against the slots settled so far. That is safe,
//! since what repeats some of the earlier slots repeats the whole of them. A level is checked once
//! more when its turn comes, and made again if a slot settled in the meantime has beaten it to it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

use rayon::prelude::*;
use slidegen_levels::Level;

use crate::budget::Budget;
use crate::dice::Dice;
use crate::kinds::{Maker, Turn};
use crate::recipe::Origin;
use crate::{Control, Ledger};

/// A chapter is given up when this many slots in a row stay empty.
const MISSES: usize = 2;
/// The work charged for a round that ended in a repeat, beside that of finding it.
const ROUND_WORK: u64 = 5000;
const UNPOISONED: &str = "no thread panics";

/// Levels already made, by slot and round.
pub(crate) type Stock = BTreeMap<(usize, usize), Level>;

pub(crate) struct Filled {
    pub slot: usize,
    pub round: usize,
    pub level: Level,
}

/// Why a slot stayed empty.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Miss {
    NothingFound,
    OnlyRepeats,
    Abandoned,
}

pub(crate) struct Slots<'a> {
    pub maker: &'a dyn Maker,
    /// The slots to fill, rising.
    pub wanted: Vec<usize>,
    pub dice: &'a (dyn Fn(usize, usize) -> Dice + Sync),
    pub stock: &'a Stock,
    pub ledger: &'a RwLock<Ledger>,
    pub control: &'a Control<'a>,
}

#[derive(Default)]
struct Queue {
    /// Indices into `wanted`: the next to hand out, and the next to settle.
    handed: usize,
    head: usize,
    waiting: BTreeMap<usize, Result<Filled, Miss>>,
    /// Whether a thread is settling slots.
    settling: bool,
    filled: Vec<Filled>,
    misses_in_a_row: usize,
    last_miss: Option<Miss>,
}

impl Slots<'_> {
    /// The filled slots, and why the last empty one is empty.
    pub fn fill(&self) -> (Vec<Filled>, Option<Miss>) {
        let (queue, given_up) = (Mutex::new(Queue::default()), AtomicBool::new(false));
        let abandoned = || given_up.load(Relaxed) || self.control.is_stopped();
        rayon::scope(|scope| {
            for _ in 0..rayon::current_num_threads().min(self.wanted.len()) {
                scope.spawn(|_| self.work(&queue, &given_up, &abandoned));
            }
        });
        let Queue { mut filled, waiting, last_miss, handed, .. } =
            queue.into_inner().expect(UNPOISONED);
        if !given_up.into_inner() {
            // Stopped from outside. Whatever is finished is kept, though its turn had not come.
            let unreached = self.wanted[handed..].iter().filter_map(|&slot| self.stocked(slot));
            let finished = waiting
                .into_iter()
                .filter_map(|(index, made)| made.ok().or_else(|| self.stocked(self.wanted[index])));
            let fresh = finished.chain(unreached).filter(|made| self.is_fresh(&made.level));
            let settled = filled.len();
            filled.extend(fresh.inspect(|made| self.accept(made)));
            // A stocked level of a later round holds its slot only once the rounds before it prove
            // to be repeats here too. Until they have, the chapter must not pass for finished.
            if filled.len() == self.wanted.len()
                && let Some(unsure) = filled[settled..].iter().rposition(|made| made.round > 0)
            {
                filled.remove(settled + unsure);
            }
        }
        (filled, last_miss)
    }

    /// Makes the levels with these origins again, in place of filling the slots.
    pub fn recall(&self, origins: Vec<&Origin>) -> (Vec<Filled>, Option<Miss>) {
        let abandoned = || self.control.is_stopped();
        let recall = |&Origin { slot, round, .. }: &Origin| {
            let level = self.stock.get(&(slot, round)).cloned().or_else(|| {
                let mut budget = Budget::new(self.maker.allowance(), &abandoned);
                (0..=round).try_fold(None, |_, round| {
                    let found = self.find(slot, round, &mut budget);
                    budget.spend(ROUND_WORK);
                    found.map(Some)
                })?
            })?;
            self.control.count_level();
            Some(Filled { slot, round, level })
        };
        let filled: Vec<Filled> = origins.into_par_iter().filter_map(recall).collect();
        filled.iter().for_each(|made| self.accept(made));
        (filled, Some(Miss::NothingFound))
    }

    fn work(
        &self,
        queue: &Mutex<Queue>,
        given_up: &AtomicBool,
        abandoned: &(dyn Fn() -> bool + Sync),
    ) {
        let mut state = queue.lock().expect(UNPOISONED);
        while state.handed < self.wanted.len() && !abandoned() {
            let index = state.handed;
            state.handed += 1;
            drop(state);
            let made = self.make(self.wanted[index], abandoned);
            if made.is_ok() {
                self.control.count_level();
            }
            state = queue.lock().expect(UNPOISONED);
            state.waiting.insert(index, made);
            if std::mem::replace(&mut state.settling, true) {
                continue;
            }
            while !abandoned()
                && let head = state.head
                && let Some(made) = state.waiting.remove(&head)
            {
                drop(state);
                let made = made.and_then(|made| {
                    if self.is_fresh(&made.level) {
                        Ok(made)
                    } else {
                        self.make(made.slot, abandoned)
                    }
                });
                let made = made.inspect(|made| self.accept(made));
                state = queue.lock().expect(UNPOISONED);
                state.record(made);
                given_up.store(state.misses_in_a_row == MISSES, Relaxed);
            }
            state.settling = false;
        }
    }

    /// The level of the first round that repeats nothing settled so far.
    fn make(&self, slot: usize, abandoned: &(dyn Fn() -> bool + Sync)) -> Result<Filled, Miss> {
        let mut budget = Budget::new(self.maker.allowance(), abandoned);
        for round in 0.. {
            // A stocked level that is now a repeat is found again, for the sake of the work it took.
            if let Some(level) = self.stock.get(&(slot, round)).filter(|level| self.is_fresh(level))
            {
                return Ok(Filled { slot, round, level: level.clone() });
            }
            match self.find(slot, round, &mut budget) {
                Some(level) if self.is_fresh(&level) => return Ok(Filled { slot, round, level }),
                Some(_) => budget.spend(ROUND_WORK),
                None if abandoned() => break,
                None => {
                    return Err(if round == 0 { Miss::NothingFound } else { Miss::OnlyRepeats });
                }
            }
        }
        Err(Miss::Abandoned)
    }

    fn find(&self, slot: usize, round: usize, budget: &mut Budget) -> Option<Level> {
        self.maker.find(Turn { slot, round, dice: (self.dice)(slot, round) }, budget)
    }

    fn stocked(&self, slot: usize) -> Option<Filled> {
        let (&(slot, round), level) = self.stock.range((slot, 0)..(slot + 1, 0)).next()?;
        Some(Filled { slot, round, level: level.clone() })
    }

    pub fn is_fresh(&self, level: &Level) -> bool {
        self.ledger.read().expect(UNPOISONED).is_fresh(level, self.maker.standard().repeats)
    }

    fn accept(&self, made: &Filled) {
        self.ledger.write().expect(UNPOISONED).add(&made.level, None);
    }
}

impl Queue {
    fn record(&mut self, made: Result<Filled, Miss>) {
        self.head += 1;
        match made {
            Ok(made) => {
                self.filled.push(made);
                self.misses_in_a_row = 0;
            }
            Err(Miss::Abandoned) => {}
            Err(miss) => {
                self.last_miss = Some(miss);
                self.misses_in_a_row += 1;
            }
        }
    }
}

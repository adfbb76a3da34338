//! Filling a chapter's slots in parallel, with the result that filling them in order would give.
//!
//! Each slot has a stream of random numbers for each *round*, and chooses among the levels of its
//! [`Rounds`] by those of the earlier slots. Threads work ahead against the slots settled so far. A
//! slot is *settled* once all before it are: it chooses again, and only that choice counts. One that
//! found nothing but repeats need not, since what repeats some of the earlier slots repeats the
//! whole of them.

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
use crate::repeats::{Marks, Seat};
use crate::rounds::{REPEAT_WORK, Rounds, Tally, Turn};
use crate::{Control, Ledger};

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
    /// Where a slot's level would stand in the pack.
    pub seat: &'a (dyn Fn(usize, &Level) -> Seat + Sync),
    pub control: &'a Control<'a>,
}

#[derive(Default)]
struct Queue {
    /// Indices into `wanted`: the next to hand out, and the next to settle.
    next_to_start: usize,
    next_to_settle: usize,
    waiting: BTreeMap<usize, (Rounds, Result<FilledSlot, Miss>)>,
    /// Whether a thread is settling slots.
    settling: bool,
    filled: Vec<FilledSlot>,
    tally: Tally,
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
            let finished = waiting.into_iter().filter_map(|(index, (_, made))| {
                made.ok().or_else(|| self.cached(self.wanted[index]))
            });
            // A level of a later round, or a rerun, holds its slot only once the other rounds prove
            // no better. Until they have, the chapter must not pass for finished.
            let mut unsure = None;
            for made in finished.chain(unreached).filter(|made| self.is_fresh(&made.level)) {
                if made.round > 0 || self.is_rerun(&made.level) {
                    unsure = Some(filled.len());
                }
                self.accept(&made);
                filled.push(made);
            }
            if let Some(unsure) = unsure.filter(|_| filled.len() == self.wanted.len()) {
                filled.remove(unsure);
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
        let choose = |index: usize, rounds: &mut Rounds, turn| {
            let difficulty = self.maker.difficulty(self.wanted[index]);
            rounds.choose(self, turn, &|| is_over() || misses.rules_out(difficulty))
        };
        let mut state = queue.lock().expect(NOT_POISONED);
        while state.next_to_start < self.wanted.len() && !is_over() {
            let index = state.next_to_start;
            let turn = Turn { unsettled: index - state.next_to_settle, tally: state.tally };
            state.next_to_start += 1;
            drop(state);
            let mut rounds = Rounds::new(self.wanted[index]);
            let made = choose(index, &mut rounds, turn).inspect(|_| self.control.count_level());

            state = queue.lock().expect(NOT_POISONED);
            state.waiting.insert(index, (rounds, made));
            if std::mem::replace(&mut state.settling, true) {
                continue;
            }
            while !is_over()
                && let index = state.next_to_settle
                && let Some((mut rounds, ahead)) = state.waiting.remove(&index)
            {
                let turn = Turn { unsettled: 0, tally: state.tally };
                drop(state);
                let difficulty = self.maker.difficulty(self.wanted[index]);
                let made = match ahead {
                    // It may have been found before its turn, but would not have been in its turn.
                    _ if misses.rules_out(difficulty) => Err(Miss::Abandoned),
                    Ok(_) => choose(index, &mut rounds, turn),
                    Err(miss) => Err(miss),
                };
                if made.is_err() && self.control.is_stopped() {
                    state = queue.lock().expect(NOT_POISONED);
                    state.waiting.insert(index, (rounds, ahead));
                    break;
                }
                misses.record(difficulty, made.as_ref().err().copied());
                let made = made.inspect(|made| self.accept(made));
                state = queue.lock().expect(NOT_POISONED);
                state.filled.extend(made);
                state.tally.count(&rounds);
                state.next_to_settle += 1;
            }
            state.settling = false;
        }
    }

    pub fn find(&self, slot: usize, round: usize, budget: &mut Budget) -> Option<Level> {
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

    /// What the chapter compares of `level` to tell a rerun.
    pub fn marks(&self, level: &Level) -> Marks {
        match self.maker.standard().allows_reruns {
            true => Marks::default(),
            false => Ledger::marks(level, None),
        }
    }

    /// If a `level` with these `marks` is a rerun: how far from its like it would stand in `slot`.
    pub fn gap(&self, slot: usize, level: &Level, marks: &Marks) -> Option<usize> {
        self.ledger.read().expect(NOT_POISONED).gap(marks, || (self.seat)(slot, level))
    }

    pub fn is_rerun(&self, level: &Level) -> bool {
        !self.maker.standard().allows_reruns
            && self.ledger.read().expect(NOT_POISONED).rerun(level, None).is_some()
    }

    fn accept(&self, FilledSlot { slot, level, .. }: &FilledSlot) {
        let mut ledger = self.ledger.write().expect(NOT_POISONED);
        let number = ledger.len();
        ledger.add(level, None);
        ledger.seat((self.seat)(*slot, level), Some(number));
    }
}

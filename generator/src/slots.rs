//! Filling a chapter's slots in parallel, with the result that filling them in order would give.
//!
//! Each slot has a stream of random numbers for each *round*, and chooses among the levels of its
//! [`Rounds`] by those of the earlier slots. Threads work ahead against the slots settled so far. A
//! slot is *settled* once all before it are: it chooses again, and only that choice counts. One that
//! found nothing but repeats need not, since what repeats some of the earlier slots repeats the
//! whole of them.
//!
//! Where a family is running out, most of the work lies in those second choices. So a thread that has
//! no slot left to start chooses again for those that are next to be settled.

use std::collections::BTreeMap;
use std::sync::{Mutex, RwLock};

use rayon::Scope;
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

/// How many of the waiting slots may choose again ahead of their turn. It changes no level.
const MAX_CHOSEN_AGAIN: usize = 8;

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
    /// The chapter's [`reserve`](crate::rounds::reserve).
    pub reserve: u64,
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
    waiting: BTreeMap<usize, Choice>,
    /// The threads that are at work.
    workers: usize,
    /// Whether a thread is settling slots.
    settling: bool,
    filled: Vec<FilledSlot>,
    tally: Tally,
}

/// What a slot has chosen ahead of its turn.
struct Choice {
    rounds: Rounds,
    made: Result<FilledSlot, Miss>,
    /// How many slots were settled then.
    settled: usize,
}

impl Queue {
    /// The index of a slot to choose for, out of so many, with any earlier choice.
    fn take(&mut self, slots: usize) -> Option<(usize, Option<Choice>)> {
        if self.next_to_start < slots {
            self.next_to_start += 1;
            return Some((self.next_to_start - 1, None));
        }
        let is_stale = |it: &Choice| it.made.is_ok() && it.settled < self.next_to_settle;
        let mut next = self.waiting.iter().take(MAX_CHOSEN_AGAIN);
        let index = *next.find(|it| is_stale(it.1))?.0;
        Some((index, self.waiting.remove(&index)))
    }
}

impl Slots<'_> {
    /// The filled slots, and why the last empty one is empty.
    pub fn fill(&self) -> (Vec<FilledSlot>, Option<Miss>) {
        let (queue, misses) = (Mutex::new(Queue::default()), Misses::default());
        rayon::scope(|scope| {
            self.start_workers(scope, &mut queue.lock().expect(NOT_POISONED), &queue, &misses);
        });
        let Queue { mut filled, waiting, next_to_start, .. } =
            queue.into_inner().expect(NOT_POISONED);
        if !misses.ends_chapter() {
            // Stopped from outside. Whatever is finished is kept, though it is not yet settled.
            let unreached =
                self.wanted[next_to_start..].iter().filter_map(|&slot| self.cached(slot));
            let finished = waiting.into_iter().filter_map(|(index, Choice { made, .. })| {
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

    /// Sets every idle thread to work, as far as there are slots for them. `state` is that of `queue`.
    fn start_workers<'s>(
        &'s self,
        scope: &Scope<'s>,
        state: &mut Queue,
        queue: &'s Mutex<Queue>,
        misses: &'s Misses,
    ) {
        let unsettled = self.wanted.len() - state.next_to_settle;
        while state.workers < rayon::current_num_threads().min(unsettled) {
            state.workers += 1;
            scope.spawn(|scope| self.work(scope, queue, misses));
        }
    }

    fn work<'s>(&'s self, scope: &Scope<'s>, queue: &'s Mutex<Queue>, misses: &'s Misses) {
        let is_over = || misses.ends_chapter() || self.control.is_stopped();
        let choose = |index: usize, rounds: &mut Rounds, turn| {
            let difficulty = self.maker.difficulty(self.wanted[index]);
            rounds.choose(self, turn, &|| is_over() || misses.rules_out(difficulty))
        };
        let mut state = queue.lock().expect(NOT_POISONED);
        while !is_over()
            && let Some((index, earlier)) = state.take(self.wanted.len())
        {
            let settled = state.next_to_settle;
            let turn = Turn { unsettled: index - settled, tally: state.tally };
            drop(state);
            let (rounds, earlier) = earlier.map(|it| (it.rounds, it.made)).unzip();
            let mut rounds = rounds.unwrap_or_else(|| Rounds::new(self.wanted[index]));
            let made = match (choose(index, &mut rounds, turn), earlier) {
                (made, None) => made.inspect(|_| self.control.count_level()),
                (Err(Miss::Abandoned), Some(earlier)) => earlier,
                (made, Some(_)) => made,
            };

            state = queue.lock().expect(NOT_POISONED);
            state.waiting.insert(index, Choice { rounds, made, settled });
            if std::mem::replace(&mut state.settling, true) {
                continue;
            }
            while !is_over()
                && let index = state.next_to_settle
                && let Some(Choice { mut rounds, made: ahead, settled }) =
                    state.waiting.remove(&index)
            {
                self.start_workers(scope, &mut state, queue, misses);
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
                    state.waiting.insert(index, Choice { rounds, made: ahead, settled });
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
        state.workers -= 1;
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

//! Which of the levels that its rounds find a slot takes.
//!
//! It takes the first that neither repeats an earlier level nor is a rerun of one. But a family may
//! have no such level left, so a rerun is kept as a *fallback*, and from then on the slot searches
//! only for a while. It goes on for longer if the fallback would stand near its like.
//!
//! What a round finds owes nothing to the ledger. So the choice can be made again when the ledger
//! has grown, with no round searched twice.

use slidegen_levels::Level;

use crate::advice::Miss;
use crate::budget::Budget;
use crate::repeats::{Marks, Rerun};
use crate::slots::{FilledSlot, Slots};

/// The work charged for a round whose level was passed over, beside that of finding it. A round
/// figure, so that a slot whose levels are cheap and all repeats still runs out of budget.
pub(crate) const REPEAT_WORK: u64 = 5000;

/// A slot looks for a better level than its fallback for one part in so many of its allowance,
const SHARE_IF_APART: u64 = 32;
/// and for such a part more if the fallback would stand near its like.
const SHARE_IF_NEAR: u64 = 2;
/// Where levels cost next to nothing, as from a census, it stops sooner: after so many rounds, and so
/// many if the fallback would stand near its like.
const ROUNDS_IF_APART: usize = 20;
const ROUNDS_IF_NEAR: usize = 60;
/// The more slots have looked in vain, the plainer it is that the family has run out. So each part
/// is divided by one more with every so many reruns, and with every so many that are near.
const RERUNS_TO_TIRE: u64 = 16;
const NEAR_TO_TIRE: u64 = 8;

/// What the rounds of one slot have found so far.
pub(crate) struct Rounds {
    slot: usize,
    finds: Vec<Find>,
    /// The next round is known to find nothing before the slot has spent so much.
    searched_to: u64,
    /// Its last choice, if that was a rerun.
    taken: Option<Fallback>,
}

struct Find {
    /// There is none once it has proved to be a repeat, which it will stay.
    level: Option<(Level, Marks)>,
    /// All the work that the slot had spent when it was found.
    spent: u64,
}

#[derive(Clone, Copy)]
struct Fallback {
    round: usize,
    /// How many places it would stand from its like, up to [`Rerun::APART`].
    gap: usize,
    /// The work that the slot had spent when it first had a fallback.
    since: u64,
}

/// What a chapter's settled slots have had to take.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    reruns: u64,
    /// Those of them that stand near their like.
    near: u64,
}

/// How the chapter stands when a slot chooses.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// How many earlier slots are not yet settled. Their levels will widen most gaps.
    pub unsettled: usize,
    pub tally: Tally,
}

impl Tally {
    /// Counts the last choice among these `rounds`.
    pub fn count(&mut self, rounds: &Rounds) {
        self.reruns += u64::from(rounds.taken.is_some());
        self.near += u64::from(rounds.taken.is_some_and(|it| it.gap < Rerun::APART));
    }
}

impl Rounds {
    pub fn new(slot: usize) -> Self {
        Self { slot, finds: Vec::new(), searched_to: 0, taken: None }
    }

    /// The level to take, given those that are settled so far.
    pub fn choose(
        &mut self,
        slots: &Slots,
        turn: Turn,
        abandoned: &(dyn Fn() -> bool + Sync),
    ) -> Result<FilledSlot, Miss> {
        let (slot, allowance) = (self.slot, slots.maker.allowance());
        let mut fallback = None::<Fallback>;
        self.taken = None;
        for round in 0.. {
            if fallback.is_some_and(|it| round > it.last_round()) {
                break;
            }
            let limit = fallback.map_or(allowance, |it| it.limit(allowance, turn.tally));
            if round == self.finds.len() {
                // Any other cached level is found again, for the sake of the work that it took.
                let cached = slots.cache.get(&(slot, round)).filter(|_| fallback.is_none());
                if let Some(level) = cached.filter(|it| !slots.is_rerun(it) && slots.is_fresh(it)) {
                    return Ok(FilledSlot { slot, round, level: level.clone() });
                }
                self.search(slots, limit, abandoned)?;
            }
            // The limit may have cut a later find short, or an earlier choice may have had another.
            let in_time = |find: &&mut Find| fallback.is_none() || find.spent < limit;
            let Some(find) = self.finds.get_mut(round).filter(in_time) else { break };
            let Some((level, marks)) = &find.level else { continue };
            let gap = slots.gap(slot, level, marks).map(|it| Rerun::APART.min(it + turn.unsettled));
            if gap.zip(fallback).is_some_and(|(gap, best)| gap <= best.gap) {
                continue;
            }
            match gap {
                _ if !slots.is_fresh(level) => find.level = None,
                None => return Ok(FilledSlot { slot, round, level: level.clone() }),
                Some(gap) => {
                    let since = fallback.map_or(find.spent, |it| it.since);
                    fallback = Some(Fallback { round, gap, since });
                }
            }
        }
        self.taken = fallback;
        let taken = fallback.and_then(|Fallback { round, .. }| {
            Some(FilledSlot { slot, round, level: self.finds[round].level.as_ref()?.0.clone() })
        });
        taken.ok_or(if self.finds.is_empty() { Miss::NothingFound } else { Miss::OnlyRepeats })
    }

    /// Searches the next round, until the slot has spent `limit`.
    fn search(
        &mut self,
        slots: &Slots,
        limit: u64,
        abandoned: &(dyn Fn() -> bool + Sync),
    ) -> Result<(), Miss> {
        if limit <= self.searched_to {
            return Ok(());
        }
        let mut budget = Budget::new(limit, abandoned);
        budget.spend(self.finds.last().map_or(0, |it| it.spent + REPEAT_WORK));
        match slots.find(self.slot, self.finds.len(), &mut budget) {
            None if abandoned() => return Err(Miss::Abandoned),
            // A search that met a lowered limit may have gone another way than its seed gives.
            Some(level) if budget.spent() < limit || limit == slots.maker.allowance() => {
                let marks = slots.marks(&level);
                self.finds.push(Find { level: Some((level, marks)), spent: budget.spent() });
                self.searched_to = 0;
            }
            _ => self.searched_to = limit,
        }
        Ok(())
    }
}

impl Fallback {
    /// The last round in which a slot looks for a better one.
    fn last_round(self) -> usize {
        self.round + if self.gap < Rerun::APART { ROUNDS_IF_NEAR } else { ROUNDS_IF_APART }
    }

    /// The work at which a slot with this `allowance` takes it.
    fn limit(self, allowance: u64, Tally { reruns, near }: Tally) -> u64 {
        let mut patience = allowance / SHARE_IF_APART / (1 + reruns / RERUNS_TO_TIRE);
        if self.gap < Rerun::APART {
            patience += allowance / SHARE_IF_NEAR / (1 + near / NEAR_TO_TIRE);
        }
        allowance.min(self.since.saturating_add(patience))
    }
}

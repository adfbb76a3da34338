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
/// The same for the rounds, which cost less.
const RERUNS_TO_TIRE_OF_ROUNDS: u64 = 64;

/// So many repeats in one slot show that its family is running out. For what its slots search after such
/// a sign, a chapter has a *reserve* of work: a few seconds' worth, and some more for each level. One slot
/// may take a part of what is left of that.
const REPEATS_IF_RUNNING_OUT: usize = 12;
const RESERVE: (u64, u64) = (64_000_000, 10_000);
const SHARE_OF_RESERVE: u64 = 4;

/// That of a chapter of so many levels with this `effort`, and this `allowance` for each.
pub(crate) fn reserve(count: usize, effort: u64, allowance: u64) -> u64 {
    allowance.max(effort * RESERVE.0) + effort * RESERVE.1 * count as u64
}

/// What the rounds of one slot have found so far.
pub(crate) struct Rounds {
    slot: usize,
    finds: Vec<Find>,
    /// The next round is known to find nothing before the slot has spent so much.
    searched_to: u64,
    /// Its last choice, if that was a rerun.
    taken: Option<Fallback>,
    /// The work that this choice took from the chapter's [`reserve`].
    from_reserve: u64,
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
    /// The sum of their [`Rounds::from_reserve`].
    from_reserve: u64,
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
        self.from_reserve += rounds.from_reserve;
    }
}

impl Rounds {
    pub fn new(slot: usize) -> Self {
        Self { slot, finds: Vec::new(), searched_to: 0, taken: None, from_reserve: 0 }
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
        // The work that it had spent when its repeats showed that the family is running out.
        let mut running_out = None::<u64>;
        let last_effort = slots.reserve.saturating_sub(turn.tally.from_reserve) / SHARE_OF_RESERVE;
        (self.taken, self.from_reserve) = (None, 0);
        for round in 0.. {
            if fallback.is_some_and(|it| round > it.last_round(turn.tally)) {
                break;
            }
            let limits = [
                fallback.map(|it| it.limit(allowance, turn.tally)),
                running_out.map(|since| since + last_effort),
            ];
            let limit = limits.into_iter().flatten().fold(allowance, u64::min);
            let is_unlimited = fallback.is_none() && running_out.is_none();
            if round == self.finds.len() {
                // Any other cached level is found again, for the sake of the work that it took.
                let cached = slots.cache.get(&(slot, round)).filter(|_| is_unlimited);
                if let Some(level) = cached.filter(|it| !slots.is_rerun(it) && slots.is_fresh(it)) {
                    return Ok(FilledSlot { slot, round, level: level.clone() });
                }
                self.search(slots, limit, abandoned)?;
            }
            // The limit may have cut a later find short, or an earlier choice may have had another.
            let in_time = |find: &&mut Find| is_unlimited || find.spent < limit;
            let Some(find) = self.finds.get_mut(round).filter(in_time) else { break };
            if fallback.is_none() {
                self.from_reserve = running_out.map_or(0, |since| find.spent - since);
                // Any earlier find that was no repeat would be its fallback.
                running_out =
                    running_out.or((round + 1 == REPEATS_IF_RUNNING_OUT).then_some(find.spent));
            }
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
        // An empty slot does not choose again in its turn, so it must not bear on the tally.
        self.from_reserve *= u64::from(taken.is_some());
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
            None if budget.is_given_up() && self.finds.is_empty() => return Err(Miss::OutOfReach),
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
    fn last_round(self, Tally { reruns, .. }: Tally) -> usize {
        let if_apart = ROUNDS_IF_APART / (1 + reruns / RERUNS_TO_TIRE_OF_ROUNDS) as usize;
        self.round + if self.gap < Rerun::APART { ROUNDS_IF_NEAR } else { if_apart }
    }

    /// The work at which a slot with this `allowance` takes it.
    fn limit(self, allowance: u64, Tally { reruns, near, .. }: Tally) -> u64 {
        let mut patience = allowance / SHARE_IF_APART / (1 + reruns / RERUNS_TO_TIRE);
        if self.gap < Rerun::APART {
            patience += allowance / SHARE_IF_NEAR / (1 + near / NEAR_TO_TIRE);
        }
        allowance.min(self.since.saturating_add(patience))
    }
}

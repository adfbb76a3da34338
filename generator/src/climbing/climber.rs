//! One climb: where it is going, where it is, and its next step.

use std::sync::Arc;

use slidegen_levels::board::Layout;

use super::{Climbable, Tuning};
use crate::budget::Budget;
use crate::dice::Dice;

/// The pool weighs layouts in quarters of a move.
pub(crate) const PER_MOVE: i64 = 4;

/// The difficulty that a hunt heads for, which is more than any will reach.
const UNREACHABLE_DIFFICULTY: u32 = 100_000;

/// The difficulty that a climb is to reach: a par, or for doors mostly a number of detours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub best: u32,
    /// The lowest and the highest that will do.
    pub window: (u32, u32),
    /// Whether to hold out for what a level is better with, but may ship without.
    pub is_strict: bool,
    /// How many of its slot's finds have repeated an earlier level, or were reruns.
    pub repeats: usize,
    /// Whether what it finds for the pool must give way to a better layout with nearly its lanes.
    pub wants_new_lanes: bool,
}

impl Target {
    /// That of a climb that only feeds the pool.
    pub fn exactly(best: u32) -> Self {
        Self { best, window: (best, best), is_strict: false, repeats: 0, wants_new_lanes: false }
    }

    /// That of a hunt with this `record`.
    pub fn above(record: u32) -> Self {
        Self {
            window: (record + 1, UNREACHABLE_DIFFICULTY),
            ..Self::exactly(UNREACHABLE_DIFFICULTY)
        }
    }

    pub fn is_a_hunt(&self) -> bool {
        self.best == UNREACHABLE_DIFFICULTY
    }

    pub fn admits(&self, difficulty: u32) -> bool {
        (self.window.0..=self.window.1).contains(&difficulty)
    }
}

/// Where a layout comes from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Fresh,
    Changed,
    Pool,
}

/// A layout that has been searched.
pub(crate) struct Rated<Notes> {
    /// Its pieces stand on the start that is nearest to the target.
    pub layout: Layout,
    /// That of this start, and the highest of any. They are 0 if no solution was found.
    pub difficulty: u32,
    pub depth: u32,
    /// The higher, the nearer it is to the level that is wanted.
    pub score: i64,
    /// What its faults weigh against its depth in the pool, by [`PER_MOVE`].
    pub loss: i64,
    /// If other layouts are the same puzzle from another start, a number that they all share.
    pub signature: Option<u64>,
    /// The indices of the pieces that may yet be lifted, and so are no part of its looks.
    pub idle_pieces: Vec<usize>,
    pub notes: Notes,
}

impl<Notes> Rated<Notes> {
    /// A layout that stands only for its own start.
    pub fn new(layout: Layout, difficulty: u32, score: i64, loss: i64, notes: Notes) -> Self {
        let (depth, signature, idle_pieces) = (difficulty, None, Vec::new());
        Self { layout, difficulty, depth, score, loss, signature, idle_pieces, notes }
    }
}

pub(crate) struct Climber<'a, F: Climbable> {
    pub family: Arc<F>,
    pub tuning: &'a Tuning,
    pub target: Target,
    pub plan: F::Plan,
    pub dice: Dice,
    pub here: Option<Rated<F::Notes>>,
    /// The steps since its score last rose.
    pub idle_steps: u64,
    /// The work that was spent in vain before it began.
    pub earlier_work: u64,
    /// Whether the pool has few layouts that are deep enough for its target.
    pub is_rare: bool,
}

impl<'a, F: Climbable> Climber<'a, F> {
    pub fn new(
        family: Arc<F>,
        tuning: &'a Tuning,
        target: Target,
        plan: F::Plan,
        dice: Dice,
    ) -> Self {
        let (here, idle_steps, earlier_work, is_rare) = (None, 0, 0, false);
        Self { family, tuning, target, plan, dice, here, idle_steps, earlier_work, is_rare }
    }

    /// The difficulty of the layout that it is on, if any.
    pub fn difficulty(&self) -> u32 {
        self.here.as_ref().map_or(0, |here| here.difficulty)
    }

    /// Tries a change to the present layout or, if there is none or `afresh`, a fresh layout. Says
    /// whether that took it to another puzzle.
    pub fn step(&mut self, afresh: bool, budget: &mut Budget) -> bool {
        let most = self.tuning.max_step_down;
        let slack = if most > 0 { self.dice.below(most).min(self.dice.below(most)) } else { 0 };
        let before = self.here.as_ref().map(|here| (here.score, here.signature));
        let needed = before.map_or(i64::MIN, |(score, _)| score - slack as i64);
        self.idle_steps += 1;
        let (layout, origin) = match afresh || before.is_none() {
            true => (F::fresh(self, budget), Origin::Fresh),
            false => (F::changed(self, budget), Origin::Changed),
        };
        let next = layout.and_then(|layout| F::rate(self, layout, origin, needed, budget));
        let Some(next) = next.filter(|next| next.score >= needed) else { return false };
        if before.is_none_or(|(score, _)| next.score > score) {
            self.idle_steps = 0;
        }
        let is_new = before.is_none_or(|(_, old)| old.is_none() || old != next.signature);
        self.here = Some(next);
        is_new
    }
}

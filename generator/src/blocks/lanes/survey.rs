//! One search for ever deeper grids, which grows in epochs as any pool does.

use std::sync::{Arc, PoisonError, RwLock};

use slidegen_solver::lanes::{Grid, Tables};

use super::finds::{Finds, Marked, Novelty};
use super::queue::Queue;
use super::search::{Lead, Purpose, Searcher, Signatures, Tried};
use crate::blocks::family::Family;
use crate::budget::Budget;
use crate::climbing::{CLIMBS, Growth};
use crate::dice::Dice;
use crate::repeats::lanes;

/// The changes that a lead gets in one turn, and what it then loses of its score.
const CHANGES_A_TURN: u64 = 32;
const PER_TURN: i64 = 12;
/// What it loses at once for being like another. Without this, the search would try little but the
/// deepest few puzzles with every choice of spare pieces.
const FOR_A_VARIANT: i64 = 20;
const FOR_SPARE_PIECES: i64 = 60;

/// A climb has one turn at first, for a slot that soon has what it wants. It gets another after each
/// so many epochs, up to the most.
const EPOCHS_A_TURN: usize = 8;
const MAX_TURNS: usize = 6;

/// A few deep grids are wide. So with each so much work a rating may be wider, up to so many times.
const WORK_A_WIDTH: u64 = 400_000_000;
const MAX_WIDTH: u64 = 3;

/// What it costs to take the marks of a grid's lanes.
const WORK_FOR_MARKS: u64 = 100;

/// The survey as it stood after some epoch.
#[derive(Default)]
pub(super) struct Survey {
    pub finds: Finds,
    /// What the next epoch is to change, and what it need not rate.
    parents: Vec<Lead>,
    rated: Arc<RwLock<Signatures>>,
    epoch: usize,
    work: u64,
}

/// What came of one climb of an epoch.
pub(super) struct Findings {
    tried: Tried,
    /// The marks of the lanes of each lead.
    marks: Vec<Vec<u64>>,
    work: u64,
}

impl Findings {
    /// Its grids of more than this `depth`, the deepest first.
    pub fn deeper_than(&self, depth: u32) -> Vec<&Grid> {
        let mut leads = Vec::from_iter(self.tried.leads.iter().filter(|it| it.depth > depth));
        leads.sort_by_key(|it| std::cmp::Reverse(it.depth));
        leads.into_iter().filter(|it| !it.has_frozen).map(|it| &it.grid).collect()
    }
}

impl Survey {
    /// The changes that each climb of the next epoch tries.
    pub fn changes(&self) -> u64 {
        self.turns() as u64 * CHANGES_A_TURN
    }

    fn turns(&self) -> usize {
        (1 + self.epoch / EPOCHS_A_TURN).min(MAX_TURNS)
    }

    /// The climb with this `number` of the next epoch, which tries so many `changes`.
    pub fn climb(
        &self,
        (family, tables): (&Family, &Tables),
        number: usize,
        changes: u64,
        dice: Dice,
        budget: &mut Budget,
    ) -> Findings {
        let width = (1 + self.work / WORK_A_WIDTH).min(MAX_WIDTH) as usize;
        let mut searcher = Searcher::new(family, tables, Purpose::Depth { width }, dice);
        let rated = self.rated.read().unwrap_or_else(PoisonError::into_inner);
        let mut parents = self.parents.iter().skip(number).step_by(CLIMBS);
        let (mut tried, mut left) = (Tried::default(), changes);
        while left > 0 && !budget.is_abandoned() {
            let now = left.min(CHANGES_A_TURN);
            searcher.try_changes(parents.next(), now, &rated, &mut tried, budget);
            left -= now;
        }
        let marks = |lead: &Lead| {
            let layout = searcher.drafter.layout(&lead.grid);
            lanes(&layout, &Vec::from_iter(&layout.pieces))
        };
        let marks = Vec::from_iter(tried.leads.iter().map(marks));
        budget.spend(WORK_FOR_MARKS * marks.len() as u64);
        Findings { tried, marks, work: budget.spent() }
    }
}

impl Growth for Survey {
    type Climb = Findings;
    type Memory = (Queue, Marked);

    fn work(&self) -> u64 {
        self.work
    }

    fn after(&self, climbs: Vec<Findings>, (queue, marked): &mut Self::Memory) -> Self {
        let (finds, rated, epoch) = (self.finds.clone(), self.rated.clone(), self.epoch + 1);
        let mut next = Self { finds, parents: Vec::new(), rated, epoch, work: self.work };
        let mut rated = self.rated.write().unwrap_or_else(PoisonError::into_inner);
        for Findings { mut tried, marks, work } in climbs {
            next.work += work;
            for (lead, marks) in tried.leads.iter_mut().zip(marks).filter(|it| !it.0.has_frozen) {
                lead.score -= match next.finds.add(lead.grid, lead.depth, marks, marked) {
                    Novelty::Find => 0,
                    Novelty::Variant => FOR_A_VARIANT,
                    Novelty::Nothing => FOR_SPARE_PIECES,
                };
            }
            queue.add(tried, &mut rated);
        }
        next.parents =
            (0..CLIMBS * next.turns()).map_while(|_| queue.next_in_turn(PER_TURN)).collect();
        next
    }
}

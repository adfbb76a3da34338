//! A slot's search among lanes.

use std::sync::Arc;

use slidegen_levels::{Bands, Grade};
use slidegen_solver::lanes::Grid;

use super::Lanes;
use super::draft::Drafter;
use super::queue::Queue;
use super::search::{Purpose, Searcher, Signatures, Tried};
use crate::blocks::family::Family;
use crate::blocks::guided::target;
use crate::blocks::preferences::Preferences;
use crate::budget::Budget;
use crate::climbing::{Candidate, Climbable, Climber, Growth, Origin, Slot};

/// On a board of so many cells, a par is common up to the lowest that is expert. That grows with them.
const CELLS_FOR_EXPERT: usize = 40;
/// How long a slot searches alone for a common par, in units of `Family::usual_work`.
const WORK_ALONE: u64 = 5;

// A search of its own.
const FRESH_GRIDS: u64 = 30;
/// The changes that a lead gets in one turn, and what it then loses of its score.
const CHANGES_A_TURN: u64 = 6;
const PER_TURN: i64 = 3;
/// The turns without a gain that end it, for each cell of the board.
const IDLE_TURNS_A_CELL: usize = 4;
/// How far below its best score a lead may be, and still be worth making a level of.
const HARVEST_SLACK: i64 = 8;

// Drawing on the survey.
/// For each unit of work that a slot has waited, the survey has had so many: at first, and once it has
/// had the work after which new finds are rare.
const SURVEY_LEAD: (u64, u64) = (32, 4);
const MATURE_SURVEY: u64 = 100_000_000;
/// Until there are finds for all, a slot waits for the survey to have had this work for each slot that
/// wants one as deep, up to so many of those.
const WORK_A_RIVAL: u64 = 1_000_000;
const MAX_RIVALS: usize = 60;
/// Levels of its own that were passed over count as waiting too: so much for the square of their number,
/// up to so many.
const WAIT_A_REPEAT: u64 = 1000;
const MAX_WAITING_REPEATS: u64 = 160;
/// After so many of them, it takes variants in every round.
const REPEATS_FOR_VARIANTS: usize = 8;
/// With each so many, it takes those that are one move deeper. It never takes the few deepest finds from
/// the slots that need them.
const REPEATS_A_MOVE: usize = 24;
const ALWAYS_KEPT: usize = 6;
/// It takes the shallowest of so many finds that it draws.
const MOST_DRAWN: usize = 4;

/// One try of a slot in a family whose pieces keep to their lanes.
pub(in crate::blocks) struct LaneTry<'a, 'b> {
    pub lanes: &'a Lanes,
    pub family: &'a Arc<Family>,
    pub slot: &'a mut Slot<'b, Family>,
    pub wanted: &'a Preferences,
}

impl LaneTry<'_, '_> {
    pub fn find(mut self, budget: &mut Budget) -> Option<Candidate> {
        let family = self.family;
        let expert = Bands::of(family.metric()).pars(Grade::Expert).0 as usize;
        let is_common =
            self.wanted.par as usize <= expert * family.floor.cells() / CELLS_FOR_EXPERT;
        let work_alone = if is_common { WORK_ALONE * family.usual_work() } else { 0 };
        // The survey is of the plain board.
        match budget.spent().checked_sub(work_alone).filter(|_| !family.floor.has_outline) {
            Some(waited) => self.draw_from_the_survey(waited, budget),
            None => self.search_alone(budget),
        }
    }

    /// The lowest par that will do by now.
    fn lowest(&self, budget: &Budget) -> u32 {
        target(self.family, self.slot, self.wanted, budget).window.0
    }

    /// A search of its own, until that stalls. It gives a level that owes nothing to any other.
    fn search_alone(&mut self, budget: &mut Budget) -> Option<Candidate> {
        let (purpose, dice) = (Purpose::Level(self.wanted.par), self.slot.dice.fork());
        let mut searcher = Searcher::new(self.family, &self.lanes.tables, purpose, dice);
        let (mut queue, mut rated) = (Queue::default(), Signatures::default());
        let (mut best, mut idle_turns) = (i64::MIN, 0);
        while idle_turns < IDLE_TURNS_A_CELL * self.family.floor.cells() && budget.remains() {
            let (parent, mut tried) = (queue.best(PER_TURN), Tried::default());
            let changes = if parent.is_some() { CHANGES_A_TURN } else { FRESH_GRIDS };
            searcher.try_changes(parent.as_ref(), changes, &rated, &mut tried, budget);

            let lowest = self.lowest(budget);
            let ripe = tried.leads.iter().filter(|it| it.depth >= lowest && !it.has_frozen);
            let ripe = ripe.max_by_key(|it| it.score).filter(|it| it.score + HARVEST_SLACK > best);
            if let Some(level) = ripe.and_then(|it| self.harvest(&it.grid, false, budget)) {
                return Some(level);
            }
            let score = tried.leads.iter().map(|it| it.score).fold(best, i64::max);
            (best, idle_turns) = (score, if score > best { 0 } else { idle_turns + 1 });
            queue.add(tried, &mut rated);
        }
        None
    }

    /// Draws one grid from the survey as it stands once the slot has `waited` so long.
    fn draw_from_the_survey(&mut self, waited: u64, budget: &mut Budget) -> Option<Candidate> {
        let (lanes, family, slot) = (self.lanes, &**self.family, &*self.slot);
        let waited = waited + WAIT_A_REPEAT * (slot.repeats as u64).min(MAX_WAITING_REPEATS).pow(2);
        let due = 1 + (SURVEY_LEAD.0 * waited).min(MATURE_SURVEY + SURVEY_LEAD.1 * waited);
        let survey = lanes.survey.after_work(due, |survey, epoch, number| {
            let (dice, mut own) = (slot.batch_stream(epoch, number), budget.unlimited());
            let found =
                survey.climb((family, &lanes.tables), number, survey.changes(), dice, &mut own);
            (!own.is_abandoned()).then_some(found)
        })?;
        let (lowest, finds, aims) = (self.lowest(budget), &survey.finds, &slot.maker.aims);
        let (mut grids, rivals) = (finds.unlike.as_deep_as(lowest), aims.count_from(lowest).max(1));
        if grids.len() < 2 * rivals {
            if grids.is_empty() || survey.work() < WORK_A_RIVAL * rivals.min(MAX_RIVALS) as u64 {
                // A young survey may stay on a low plateau for a while, so it gets twice a pool's time.
                let waited = survey.work() / (2 * slot.maker.tuning.pool_lead);
                slot.give_up_if_beyond(finds.unlike.depth(), waited, budget);
                budget.spend(1 + (survey.work() - due) / SURVEY_LEAD.0);
                return None;
            }
            // Each harder slot has a find kept for it, and the deeper variants, until this one has long failed.
            let (par, harder) = (self.wanted.par as usize, aims.count_from(self.wanted.par + 1));
            let kept = harder.saturating_sub(slot.repeats / 2).max(harder.min(ALWAYS_KEPT));
            let mut variants = finds.variants.as_deep_as(lowest);
            variants.retain(|it| harder == 0 || it.0 <= par + slot.repeats / REPEATS_A_MOVE);
            grids.truncate(grids.len().saturating_sub(kept).max(variants.is_empty().into()));
            if slot.roams() || grids.is_empty() || slot.repeats >= REPEATS_FOR_VARIANTS {
                grids.extend(variants);
                grids.sort_by_key(|it| it.0);
            }
        }
        let drawn = MOST_DRAWN.saturating_sub(slot.repeats / 2).max(1);
        let index = (0..drawn).map(|_| self.slot.dice.below(grids.len())).min()?;
        self.harvest(grids[index].1, true, budget)
    }

    fn harvest(&mut self, grid: &Grid, is_rare: bool, budget: &mut Budget) -> Option<Candidate> {
        let Self { family, slot, wanted, .. } = self;
        let (target, dice) = (target(family, slot, wanted, budget), slot.dice.fork());
        let mut climber =
            Climber::new(family.clone(), &slot.maker.tuning, target, wanted.clone(), dice);
        climber.is_rare = is_rare;
        level_in(grid, &mut climber, budget)
    }
}

/// The level that `climber` makes of the cluster that `grid` stands in.
pub(super) fn level_in(
    grid: &Grid,
    climber: &mut Climber<Family>,
    budget: &mut Budget,
) -> Option<Candidate> {
    let layout = Drafter::new(&climber.family).layout(grid);
    climber.here = Family::rate(climber, layout, Origin::Pool, i64::MIN, budget);
    Family::harvest(climber, budget)
}

//! Good layouts, kept so that no climb need start from nothing.
//!
//! Deep layouts have deep neighbours. The pool sorts those that have been found into bins by what
//! they look like, and keeps the best of each bin, as in MAP-Elites. It grows by *epochs*: in each,
//! a fixed number of climbs start from layouts of the pool as it stood before, and their finds are
//! added in order. So the pool after an epoch is the same whoever works it out, on however many
//! threads.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use slidegen_levels::board::Board;

use super::climb::{Climber, PER_MOVE, ScoredLayout};
use super::draft::has_opal;
use super::family::{Family, empty_cells};
use super::preferences::Preferences;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::repeats::looks::Looks;

/// The climbs in an epoch.
pub(super) const CLIMBS: usize = 16;
/// The percentage of them that start from nothing, which keeps the pool from becoming one family.
const FRESH_PERCENT: usize = 10;
/// The most layouts that one climb adds, and that one bin holds.
const FINDS_A_CLIMB: usize = 3;
const BIN_SIZE: usize = 16;
/// A par is rare while fewer layouts than this are so deep.
const FEW: usize = 150;

// What a layout's promise loses, in the units of a climb's score.
/// For each climb that has started from it, so that the others get their turn.
const PER_CLIMB: i64 = 4;
/// For each empty cell more or fewer than is wanted.
const PER_UNLIKE_CELL: i64 = 4;
/// For each move by which it is deeper than a slot wants, if it is among the few deepest: others
/// need it.
const PER_SURPLUS_MOVE: i64 = 40;

/// A layout in the pool.
pub(super) struct Elite {
    /// One of its starts.
    pub board: Board,
    pub depth: u32,
    /// What its score lost to all but its depth.
    loss: i64,
    signature: u64,
    looks: Looks,
    bin: Bin,
}

/// What layouts have in common that compete for room in the pool.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bin {
    /// Whether it has an opal, and its numbers of gates and goals. A climb changes none of these.
    features: (bool, usize, usize),
    empty: usize,
    pieces: usize,
    blockers: usize,
    depth_band: u32,
}

/// The pool as it stood after some epoch.
#[derive(Clone, Default)]
pub(super) struct Pool {
    /// The deepest first, each with the number of climbs that have started from it.
    elites: Vec<(Arc<Elite>, u32)>,
    /// The work that it has taken.
    pub work: u64,
}

/// What came of one climb of an epoch.
#[derive(Default)]
pub(super) struct Climb {
    /// The index of the elite that it started from.
    parent: Option<usize>,
    finds: Vec<Elite>,
    work: u64,
}

impl Elite {
    fn of(layout: &ScoredLayout, family: &Family) -> Self {
        let (board, depth) = (layout.start.board.clone(), layout.depth);
        let goals = board.pieces.iter().filter(|piece| piece.goal.is_some()).count();
        let coarseness = family.floor.cells().div_ceil(36);
        let bin = Bin {
            features: (has_opal(&board), board.gates.len(), goals),
            empty: empty_cells(&board) / coarseness,
            pieces: board.pieces.len() / coarseness,
            blockers: family.blockers_on(&board) / coarseness.pow(2),
            depth_band: layout.start.par().pow(2).ilog2(),
        };
        let loss = PER_MOVE * i64::from(layout.start.par()) - layout.score;
        // Idle pieces may yet be lifted, so they make no layout look different.
        let moving = board.pieces.iter().zip(&layout.trace.moves).filter(|it| *it.1).map(|it| it.0);
        Self { looks: Looks::of(moving), board, depth, loss, signature: layout.signature(), bin }
    }

    /// Its promise as the start of a climb toward `par`, after so many `climbs` from it.
    fn promise(&self, par: u32, climbs: u32) -> i64 {
        PER_MOVE * i64::from(self.depth.min(par)) - self.loss - PER_CLIMB * i64::from(climbs)
    }
}

impl Pool {
    /// The highest par of any layout.
    pub fn depth(&self) -> u32 {
        self.elites.first().map_or(0, |(elite, _)| elite.depth)
    }

    /// Whether few layouts have a start of this par or more.
    pub fn has_few_as_deep_as(&self, par: u32) -> bool {
        self.elites.get(FEW - 1).is_none_or(|(elite, _)| elite.depth < par)
    }

    /// The index of a layout to climb from: the best for `wanted` of a few that are drawn at
    /// random.
    fn choose(
        &self,
        family: &Family,
        wanted: &Preferences,
        for_slot: bool,
        dice: &mut Dice,
    ) -> Option<usize> {
        let suits = |&index: &usize| {
            let (opal, gates, goals) = self.elites[index].0.bin.features;
            (opal == wanted.opal || family.opal_share == 0)
                && (gates, goals) == (wanted.gates, wanted.goals)
        };
        let mut indices = Vec::from_iter((0..self.elites.len()).filter(suits));
        let deep_enough = indices.partition_point(|&it| self.elites[it].0.depth >= wanted.par);
        let takes_deep = for_slot && deep_enough > dice.below(8);
        if takes_deep {
            indices.truncate(deep_enough);
        }
        let is_rare = deep_enough < FEW;
        let minds_looks = !wanted.is_a_hunt() && (!is_rare || family.is_large());
        let value = |index: usize| {
            let (elite, climbs) = &self.elites[index];
            let needs_a_climb = elite.depth < wanted.par || !for_slot;
            let unlike = empty_cells(&elite.board).abs_diff(wanted.empty) as i64;
            let surplus = i64::from(elite.depth.saturating_sub(wanted.par));
            elite.promise(wanted.par, if needs_a_climb { *climbs } else { 0 })
                - PER_UNLIKE_CELL * unlike * i64::from(minds_looks)
                - PER_SURPLUS_MOVE * surplus * i64::from(for_slot && (is_rare || index < FEW))
        };
        // The more are drawn, the surer the very best is chosen, and the less the variety.
        let drawn = if takes_deep { 1 + dice.below(12) } else { (indices.len() / 8).max(4) };
        (0..drawn).filter_map(|_| dice.pick(&indices).copied()).max_by_key(|&index| value(index))
    }

    /// Puts a slot's `climber` on a layout of the pool, and says whether one suited it.
    pub fn start_a_level(&self, climber: &mut Climber, budget: &mut Budget) -> bool {
        self.start(climber, true, budget).is_some()
    }

    /// Puts `climber` on a layout of the pool, seen in any mirror, and gives that layout's index.
    fn start(&self, climber: &mut Climber, for_slot: bool, budget: &mut Budget) -> Option<usize> {
        let family = climber.family;
        budget.spend(self.elites.len() as u64 / 8);
        let index = self.choose(family, &climber.wanted, for_slot, &mut climber.dice)?;
        let image = self.elites[index].0.board.seen_through(*climber.dice.pick(&family.images)?);
        climber.go_to(&image, budget).then_some(index)
    }

    /// One climb of the next epoch, of so many `attempts`. It shows `visit` each layout that it
    /// goes to.
    pub fn climb(
        &self,
        family: &Family,
        (wanted, dice): (Preferences, Dice),
        attempts: u64,
        budget: &mut Budget,
        mut visit: impl FnMut(&mut Climber, &mut Budget),
    ) -> Climb {
        let mut climber = Climber::new(family, wanted, dice, self.work / CLIMBS as u64);
        let is_fresh = climber.dice.percent(FRESH_PERCENT);
        let parent = if is_fresh { None } else { self.start(&mut climber, false, budget) };
        let mut finds = Vec::new();
        for attempt in 0..attempts {
            if budget.is_abandoned() {
                break;
            }
            if climber.attempt(parent.is_none() && attempt < attempts / 2, budget) {
                finds.extend(climber.here.as_ref().map(|here| Elite::of(here, family)));
                visit(&mut climber, budget);
            }
        }
        Climb { parent, finds, work: budget.spent() }
    }

    /// The pool with the `climbs` of an epoch. `seen` holds the signature of every layout that has
    /// been in it, so that none comes back once it is used up.
    pub fn after(&self, climbs: Vec<Climb>, seen: &mut HashSet<u64>) -> Self {
        let Self { mut elites, mut work } = self.clone();
        for Climb { parent, mut finds, work: its_work } in climbs {
            work += its_work;
            parent.inspect(|&index| elites[index].1 += 1);
            finds.retain(|elite| !seen.contains(&elite.signature));
            finds.sort_by_key(|elite| -elite.promise(u32::MAX, 0));
            let best = finds.into_iter().filter(|it| seen.insert(it.signature)).take(FINDS_A_CLIMB);
            elites.extend(best.map(|elite| (Arc::new(elite), 0)));
        }
        elites.sort_by_key(|(elite, _)| -elite.promise(u32::MAX, 0));
        let mut held = BTreeMap::<Bin, usize>::new();
        let deepest = elites.iter().map(|(elite, _)| elite.depth).max();
        let mut kept: Vec<Arc<Elite>> = Vec::new();
        elites.retain(|(elite, _)| {
            let held = held.entry(elite.bin).or_default();
            let alike = || kept.iter().any(|it| it.looks.is_like(&elite.looks));
            let stays = (*held < BIN_SIZE || Some(elite.depth) == deepest) && !alike();
            *held += usize::from(stays);
            kept.extend(stays.then(|| elite.clone()));
            stays
        });
        elites.sort_by_key(|(elite, _)| std::cmp::Reverse(elite.depth));
        Self { elites, work }
    }
}

//! Changing a grid in a few ways, and rating each.

use std::collections::HashSet;

use slidegen_solver::lanes::{Grid, Rater, Rating, Tables};

use super::draft::Drafter;
use crate::blocks::family::Family;
use crate::budget::Budget;
use crate::climbing::PER_MOVE;
use crate::dice::Dice;

// A score is in quarters of a move. These were tuned on `cargo bench --bench generator -- rush`.
/// For each cell of a piece that can never move.
const PER_FROZEN_CELL: i64 = 3;
/// For each doubling of the positions. Small grids are quick to rate, and have more deep neighbours.
const PER_DOUBLING: i64 = 10;
/// For each unit of [`Rating::breadth`], where a level is wanted and not only depth.
const PER_BREADTH: i64 = 6;
/// How far below its parent a grid may score and still be a lead.
const SLACK: i64 = 64;

/// The most positions of a rating, and of one of its layers: where it takes in all clusters, and where
/// only one. Both are for this par or more, and are lower in proportion for a lower one.
const POSITIONS_OF_ALL: (usize, usize) = (10_000, 1000);
const POSITIONS_OF_ONE: (usize, usize) = (12_000, 600);
const FULL_PAR: usize = 40;

/// What it costs to draft a grid, and to set up its rating.
const WORK_A_DRAFT: u64 = 20;
const WORK_A_RATING: u64 = 30;

/// The [`signature`] of each grid that has been rated.
pub(super) type Signatures = HashSet<u64>;

/// What a search is after.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A level of this par.
    Level(u32),
    /// Depth alone. A rating may have so many times the usual positions.
    Depth { width: usize },
}

/// A grid that is worth changing.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    /// Where only one cluster is rated, it stands in a solved position, so that a change keeps it
    /// solvable. Otherwise it stands in the deepest cluster.
    pub grid: Grid,
    pub depth: u32,
    pub has_frozen: bool,
    /// It falls with each turn that the lead has.
    pub score: i64,
    pub blockers: usize,
}

/// What came of some changes.
#[derive(Default)]
pub(super) struct Tried {
    pub leads: Vec<Lead>,
    pub rated: Signatures,
}

pub(super) struct Searcher<'a> {
    pub drafter: Drafter<'a>,
    family: &'a Family,
    rater: Rater<'a>,
    purpose: Purpose,
    dice: Dice,
}

impl<'a> Searcher<'a> {
    pub fn new(family: &'a Family, tables: &'a Tables, purpose: Purpose, dice: Dice) -> Self {
        let drafter = Drafter::new(family);
        let (max_depth, share) = match purpose {
            Purpose::Level(par) => (par, (par as usize).clamp(FULL_PAR / 4, FULL_PAR)),
            Purpose::Depth { width } => (u32::MAX, width * FULL_PAR),
        };
        let (all, layer) = if drafter.rates_all { POSITIONS_OF_ALL } else { POSITIONS_OF_ONE };
        let mut rater = Rater::new(tables, all * share / FULL_PAR);
        (rater.max_layer, rater.max_depth) = (layer * share / FULL_PAR, max_depth);
        Self { drafter, family, rater, purpose, dice }
    }

    /// Tries so many `changes` of a `parent`, or without one so many fresh grids. It passes over those
    /// that are already `rated`, and adds the rest to what it has `tried`.
    pub fn try_changes(
        &mut self,
        parent: Option<&Lead>,
        changes: u64,
        rated: &Signatures,
        tried: &mut Tried,
        budget: &mut Budget,
    ) {
        let needed = parent.map_or(i64::MIN, |it| it.score - SLACK);
        for _ in 0..changes {
            budget.spend(WORK_A_DRAFT);
            let grid = match parent {
                Some(parent) => self.drafter.changed(parent.grid, &mut self.dice),
                None => self.drafter.fresh(&mut self.dice),
            };
            let is_new = |grid: &Grid| {
                let signature = signature(grid);
                !rated.contains(&signature) && tried.rated.insert(signature)
            };
            let Some(grid) = grid.filter(is_new) else { continue };
            tried.leads.extend(self.rate(&grid, needed));
            // A unit of work is a position of twelve lanes.
            let positions = std::mem::take(&mut self.rater.counted);
            budget.spend(WORK_A_RATING + positions * grid.lanes().count() as u64 / 12);
        }
    }

    fn rate(&mut self, grid: &Grid, needed: i64) -> Option<Lead> {
        let Self { drafter, family, rater, purpose, dice } = self;
        let score = |&Rating { depth, positions, breadth, frozen_cells, .. }: &Rating| {
            let minds_breadth = matches!(purpose, Purpose::Level(_));
            PER_MOVE * i64::from(depth)
                + PER_BREADTH * i64::from(breadth) * i64::from(minds_breadth)
                - PER_FROZEN_CELL * i64::from(frozen_cells) * i64::from(!family.allows_frozen)
                - PER_DOUBLING * i64::from((positions as u64).pow(2).ilog2()) / 2
        };
        rater.salt = dice.bits();
        let rating = match drafter.rates_all {
            true => rater.all_clusters(grid)?,
            false => rater.cluster(grid, |at_best| score(at_best) >= needed)?,
        };
        let lead = Lead {
            grid: if drafter.rates_all { rating.hardest } else { rating.solved },
            depth: rating.depth,
            has_frozen: rating.frozen_cells > 0 && !family.allows_frozen,
            score: score(&rating),
            blockers: drafter.blockers_on(grid),
        };
        (lead.score >= needed).then_some(lead)
    }
}

/// The same for grids whose lanes hold the same, wherever their pieces stand.
pub(super) fn signature(grid: &Grid) -> u64 {
    let of_lane = |it| u64::from(grid[it].contents()) << 16 | u64::from(grid.blockers_in(it));
    let mix = |hash: u64, it: u64| (hash.rotate_left(29) ^ it).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    grid.lanes()
        .map(of_lane)
        .fold(u64::from(grid.ruby.number) << 56 | u64::from(grid.goal) << 48, mix)
}

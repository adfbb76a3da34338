//! Climbing from a random layout toward one with a deep cluster in which every piece has a part.
//!
//! A layout is judged by its *cluster*: all the positions that it can reach, each with its par.
//! The climber changes a piece or two of a solved position, so that the result is solvable too,
//! and keeps the change if the new cluster scores about as well or better.

use std::sync::Arc;

use slidegen_levels::blocks::Board;
use slidegen_solver::Limits;
use slidegen_solver::blocks::{Cluster, Reach, reach};

use super::draft::{Draft, petrified};
use super::family::Family;
use super::polish::Candidate;
use super::quality::idle;
use crate::budget::Budget;
use crate::dice::Dice;

/// What each move of depth adds to a score, up to the par wanted.
const PER_MOVE: i64 = 4;
/// What each cell of a frozen piece takes from it, and again each cell of an idle one.
const PER_DEAD_CELL: i64 = 2;
/// What each cell takes by which the ruby starts too near its goal.
const PER_NEAR_CELL: i64 = 8;
/// What each doubling of the cluster takes, on a large board. Small clusters are quick to climb.
const PER_DOUBLING: i64 = 6;
/// The deepest step down that may be taken, to get off a small peak.
const SLACK: usize = 16;
/// A climb starts afresh after this many attempts, for each cell, without a new best.
const PATIENCE: usize = 16;
/// A cluster is explored up to this many times its widest allowed layer.
const LENGTH: u64 = 70;

/// A layout that has been explored.
pub(super) struct Foothold {
    pub cluster: Cluster,
    pub depth: u32,
    /// A start at the par wanted, or at the highest there is.
    pub start: Candidate,
    /// The indices of the pieces that its solution leaves alone.
    idle: Vec<usize>,
    score: i64,
}

pub(super) struct Climber<'a> {
    family: &'a Family,
    /// The par wanted, beyond which depth earns nothing. A hunt has none.
    wanted: Option<u32>,
    /// Whether fresh layouts get an opal.
    pub opal: bool,
    /// Whether to try only fresh layouts, with as few empty cells as may be.
    pub scouting: bool,
    pub dice: Dice,
    here: Option<Arc<Foothold>>,
    best_score: i64,
    attempts_since_best: usize,
    work: u64,
}

impl<'a> Climber<'a> {
    pub fn new(family: &'a Family, wanted: Option<u32>, mut dice: Dice) -> Self {
        let opal = dice.percent(family.opal_share);
        Self {
            family,
            wanted,
            opal,
            scouting: false,
            dice,
            here: None,
            best_score: i64::MIN,
            attempts_since_best: 0,
            work: 0,
        }
    }

    /// Gives up the present climb, so that the next attempt is a fresh layout.
    pub fn restart(&mut self) {
        (self.here, self.best_score, self.attempts_since_best) = (None, i64::MIN, 0);
    }

    /// Tries one layout. Gives it if the climber moves there.
    pub fn attempt(&mut self, budget: &mut Budget) -> Option<Arc<Foothold>> {
        let before = budget.spent();
        budget.spend_draft();
        self.attempts_since_best += 1;
        if self.scouting || self.attempts_since_best > PATIENCE * self.family.size.area() {
            self.restart();
        }
        let slack = self.dice.below(SLACK).min(self.dice.below(SLACK)) as i64;
        let needed = self.here.as_ref().map_or(i64::MIN, |here| here.score - slack);
        let next = self.propose().and_then(|board| self.judge(&board, needed, budget));
        self.work += budget.spent() - before;
        let next = Arc::new(next?);
        if next.score > self.best_score {
            (self.best_score, self.attempts_since_best) = (next.score, 0);
        }
        self.here = Some(next.clone());
        Some(next)
    }

    /// A solved board: a change to the present layout, or a fresh one.
    fn propose(&mut self) -> Option<Board> {
        let (family, dice) = (self.family, &mut self.dice);
        let most_empty = family.crowded_empty();
        let Some(here) = &self.here else {
            let leeway = if self.scouting {
                dice.percent(20).into()
            } else {
                dice.between(0, family.size.area() / 12)
            };
            let empty = most_empty.min(family.least_empty + leeway);
            return Draft::fresh(family, true, self.opal, empty, dice)?.finish(most_empty);
        };
        let cluster = &here.cluster;
        if family.goals.len() > 1 && dice.percent(8) {
            // The goal moves to wherever the ruby is in some other position.
            let par = dice.between(1, here.depth as usize) as u32;
            let mut layout = cluster.position(par, dice.below(cluster.count(par))).into_layout();
            let ruby = &mut layout.pieces[0];
            ruby.goal = Some(*family.goals.iter().find(|&&goal| goal == ruby.corner)?);
            return Board::new(layout).ok();
        }
        let solved = cluster.position(0, dice.below(cluster.count(0)));
        if let Some(&piece) = dice.pick(cluster.frozen()).filter(|_| dice.percent(15)) {
            return Draft::of(family, petrified(family, solved, piece)?).finish(most_empty);
        }
        let focus = if dice.percent(50) { &here.idle[..] } else { &[] };
        Draft::changed(family, solved, focus, most_empty, dice)?.finish(most_empty)
    }

    /// All that `board` can reach, unless the search fans out.
    ///
    /// Most work would be lost on clusters too large to finish, and deep clusters are long and thin,
    /// so one wide layer is enough to drop a layout. A large board has thin layouts to spare; a
    /// large ruby needs room, and so a wider search. The bar falls slowly as work goes by.
    fn survey(&self, board: &Board, budget: &mut Budget) -> Option<Reach> {
        let usual = self.family.ruby.shape.cells().len() * (7500 / self.family.size.area()).max(60);
        let widest = (usual as u64 + self.work / 100_000).min(3000);
        let mut positions = 0;
        let reach = reach(board, &Limits::states(widest * LENGTH), &mut |progress| {
            progress.positions - std::mem::replace(&mut positions, progress.positions) <= widest
        });
        budget.spend_search(positions, board.pieces.len());
        reach.ok()
    }

    /// Explores a solved `board`, giving up as soon as it cannot score `needed`.
    fn judge(&mut self, board: &Board, needed: i64, budget: &mut Budget) -> Option<Foothold> {
        let family = self.family;
        let reach = self.survey(board, budget)?;
        let cells = |pieces: &[usize]| {
            pieces.iter().map(|&index| board.pieces[index].shape.cells().len() as i64).sum::<i64>()
        };
        let frozen = if family.allow_frozen { 0 } else { cells(reach.frozen()) };
        let bulk =
            i64::from(family.is_large()) * PER_DOUBLING * i64::from(reach.size().pow(2).ilog2())
                / 2;
        let wanted = self.wanted.unwrap_or(u32::MAX);
        let score = |depth: u32, idle: i64| {
            let dead = frozen + if family.allow_spare { 0 } else { idle };
            PER_MOVE * i64::from(depth.min(wanted)) - PER_DEAD_CELL * dead - bulk
        };
        if reach.radius() == 0 || score(reach.radius(), frozen) < needed {
            return None;
        }
        let cluster = reach.into_cluster().ok()?;
        budget.spend_search(cluster.size(), board.pieces.len());
        let depth = cluster.depth().filter(|&depth| depth > 0 && score(depth, frozen) >= needed)?;
        let start = pick(&cluster, depth.min(wanted), &mut self.dice, budget);
        let idle = idle(&start.board, &start.solution);
        let too_near =
            self.wanted.map_or(0, |par| family.travel(par).saturating_sub(start.travel()));
        let score = score(depth, cells(&idle)) - PER_NEAR_CELL * i64::from(too_near);
        (score >= needed).then_some(Foothold { cluster, depth, start, idle, score })
    }
}

/// A random position of `cluster` with this par.
pub(super) fn pick(cluster: &Cluster, par: u32, dice: &mut Dice, budget: &mut Budget) -> Candidate {
    budget.spend(cluster.size() / 32 + 12 * u64::from(par));
    let index = dice.below(cluster.count(par));
    Candidate { board: cluster.position(par, index), solution: cluster.solution(par, index) }
}

//! Climbing from a random layout toward one with a deep cluster in which every piece has a part.
//!
//! A layout is judged by its *cluster*: all the positions that it can reach, each with its par.
//! The climber changes a piece or two of a solved position, so that the result is solvable too,
//! and keeps the change if the new cluster scores about as well or better.

use slidegen_levels::blocks::Board;
use slidegen_solver::Limits;
use slidegen_solver::blocks::{Cluster, reach};

use super::draft::Draft;
use super::family::Family;
use super::polish::Candidate;
use super::quality::idle;
use crate::budget::Budget;
use crate::dice::Dice;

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
    /// The par wanted. Depth beyond it earns nothing.
    wanted: u32,
    pub opal: bool,
    pub dice: Dice,
    here: Option<std::sync::Arc<Foothold>>,
    /// The best score of this climb, and the attempts since it last rose.
    peak: (i64, u32),
    /// The work done, which sets how large a cluster is worth exploring.
    work: u64,
}

impl<'a> Climber<'a> {
    pub fn new(family: &'a Family, wanted: u32, mut dice: Dice) -> Self {
        let opal = dice.percent(family.opal_share);
        Self { family, wanted, opal, dice, here: None, peak: (i64::MIN, 0), work: 0 }
    }

    /// Tries one layout. Gives it if the climber moves there.
    pub fn attempt(&mut self, budget: &mut Budget) -> Option<std::sync::Arc<Foothold>> {
        let before = budget.spent();
        budget.spend(60);
        self.peak.1 += 1;
        let patience =
            4 * self.family.size.area() as u32 + 2 * self.here.as_ref().map_or(0, |it| it.depth);
        if self.peak.1 > patience {
            (self.here, self.peak) = (None, (i64::MIN, 0));
        }
        // Now and then a step down is taken, which leads off small peaks.
        let slack = self.dice.below(16).min(self.dice.below(16)) as i64;
        let needed = self.here.as_ref().map_or(i64::MIN, |here| here.score - slack);
        let next = self.propose().and_then(|board| self.explore(&board, needed, budget));
        self.work += budget.spent() - before;
        let next = std::sync::Arc::new(next?);
        if next.score > self.peak.0 {
            self.peak = (next.score, 0);
        }
        self.here = Some(next.clone());
        Some(next)
    }

    /// A solved board: a change to the present layout, or a fresh one.
    fn propose(&mut self) -> Option<Board> {
        let (family, dice) = (self.family, &mut self.dice);
        let most_empty = family.most_empty(u32::MAX / 8);
        let Some(here) = &self.here else {
            let empty = dice.between(
                family.least_empty,
                most_empty.min(family.least_empty + family.size.area() / 12),
            );
            return Draft::fresh(family, true, self.opal, empty, dice)?.finish(most_empty);
        };
        if family.goals.len() > 1 && dice.percent(8) {
            let par = dice.between(1, here.depth as usize) as u32;
            let mut layout = here
                .cluster
                .position(par, dice.below(here.cluster.count(par).max(1)))
                .into_layout();
            let ruby = &mut layout.pieces[0];
            ruby.goal = Some(*family.goals.iter().find(|&&goal| goal == ruby.corner)?);
            return Board::new(layout).ok();
        }
        let solved = here.cluster.position(0, dice.below(here.cluster.count(0)));
        let focus = if dice.percent(50) { &here.idle[..] } else { &[] };
        Draft::changed(family, solved, focus, most_empty, dice)?.finish(most_empty)
    }

    /// Explores a solved `board`, giving up as soon as it cannot score `needed`.
    fn explore(&mut self, board: &Board, needed: i64, budget: &mut Budget) -> Option<Foothold> {
        // Most work is lost in clusters too large to finish. Small ones are tried first, and a
        // search that fans out quickly is dropped: deep clusters are long and thin.
        let most = (self.work / 100).clamp(2000, 200_000);
        let widest = most / 12;
        let mut positions = 0;
        let reach = reach(board, &Limits::states(most), &mut |progress| {
            progress.positions - std::mem::replace(&mut positions, progress.positions) <= widest
        });
        budget.spend_search(positions, board.pieces.len());
        let reach = reach.ok()?;

        let cells = |pieces: &[usize]| {
            pieces.iter().map(|&index| board.pieces[index].shape.cells().len() as i64).sum::<i64>()
        };
        let frozen = if self.family.allow_frozen { 0 } else { cells(reach.frozen()) };
        let idle_price = if self.family.allow_spare { 0 } else { 2 };
        let score = |depth: u32, idle: i64| {
            4 * i64::from(depth.min(self.wanted)) - 2 * frozen - idle_price * idle
        };
        if reach.radius() == 0 || score(reach.radius(), frozen) < needed {
            return None;
        }
        let cluster = reach.into_cluster().ok()?;
        budget.spend_search(cluster.size(), board.pieces.len());
        let depth = cluster.depth().filter(|&depth| depth > 0 && score(depth, frozen) >= needed)?;
        let start = pick(&cluster, depth.min(self.wanted), &mut self.dice, budget);
        let idle = idle(&start.board, &start.solution);
        let score = score(depth, cells(&idle));
        (score >= needed).then_some(Foothold { cluster, depth, start, idle, score })
    }
}

/// A random position of `cluster` with this par.
pub(super) fn pick(cluster: &Cluster, par: u32, dice: &mut Dice, budget: &mut Budget) -> Candidate {
    budget.spend(cluster.size() / 32 + 12 * u64::from(par));
    let index = dice.below(cluster.count(par));
    Candidate { board: cluster.position(par, index), solution: cluster.solution(par, index) }
}

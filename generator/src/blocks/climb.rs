//! Hill climbing toward a layout with a deep cluster, in which every piece has a part.
//!
//! A layout is judged by its *cluster*: all the positions that it can reach, each with its par. The
//! climber changes a piece or two of one position, and keeps the change if the new cluster scores
//! about as well or better. Changing a solved position keeps the layout solvable.

use slidegen_levels::board::{Axis, Board, Cell};
use slidegen_solver::blocks::Cluster;

use super::candidate::{Candidate, Trace};
use super::draft::{Draft, petrified};
use super::family::Family;
use super::preferences::{Preferences, unmoved_specials};
use crate::budget::Budget;
use crate::dice::Dice;

// A score is in quarters of a move. These were tuned together with the penalties of `preferences`.
pub(super) const PER_MOVE: i64 = 4;
/// For each cell of a piece that can never move.
const PER_FROZEN_CELL: i64 = 3;
/// For each cell of a piece that the solution leaves alone. A small board counts a quarter of it.
const PER_IDLE_CELL: i64 = 2;
/// On a large board, for each doubling of the cluster, since small ones are quick to climb.
const PER_DOUBLING: i64 = 8;
/// A climb may step down by less than this, to get off a small peak.
const MAX_STEP_DOWN: usize = 20;
/// For an opal or a piece with a goal that never moves.
const PER_UNMOVED_SPECIAL: i64 = 16;
/// For each change that seems to be needed to meet `require`.
const PER_UNMET_STEP: i64 = 12;

/// A cluster is explored up to this many times its widest allowed layer.
const MAX_LAYERS_WORTH: u64 = 70;
/// No climb allows a wider layer than this.
const WIDEST_LAYER: u64 = 3000;

/// A layout that has been explored.
pub(super) struct ScoredLayout {
    pub cluster: Cluster,
    /// The highest par of any start that the family allows.
    pub depth: u32,
    /// A start at the par wanted, or at the highest there is.
    pub start: Candidate,
    /// How far that is from the preferences.
    pub penalty: u32,
    /// Whether that start is sure to break a rule that cannot be repaired.
    pub is_hopeless: bool,
    pub score: i64,
    pub trace: Trace,
}

pub(super) struct Climber<'a> {
    pub family: &'a Family,
    pub wanted: Preferences,
    pub dice: Dice,
    pub here: Option<ScoredLayout>,
    /// Solved positions of the present layout that have not been changed yet.
    solved: Vec<Board>,
    /// The most positions in a layer of a cluster. Deep clusters are long and thin, and most work
    /// would be lost on those too large to finish, so one wide layer is enough to drop a layout.
    max_layer: u64,
}

impl<'a> Climber<'a> {
    /// The more work has been `spent` in vain, the wider the clusters that it explores.
    pub fn new(family: &'a Family, wanted: Preferences, dice: Dice, spent: u64) -> Self {
        // The very deepest clusters are not as thin as most deep ones.
        let usual = usual_layer(family) * if wanted.is_a_hunt() { 2 } else { 1 };
        let max_layer = (usual as u64 + spent / 100_000).min(WIDEST_LAYER);
        Self { family, wanted, dice, here: None, solved: Vec::new(), max_layer }
    }

    /// Goes to the layout of `board` however it scores, if that can be explored.
    pub fn go_to(&mut self, board: &Board, budget: &mut Budget) -> bool {
        let usual = self.max_layer;
        self.max_layer = WIDEST_LAYER;
        (self.here, self.solved) = (self.explore(board, false, i64::MIN, budget), Vec::new());
        self.max_layer = usual;
        self.here.is_some()
    }

    /// Tries a change to the present layout or, if there is none or `afresh`, a fresh layout. Says
    /// whether the climber went there.
    pub fn attempt(&mut self, afresh: bool, budget: &mut Budget) -> bool {
        budget.spend_draft();
        let slack = self.dice.below(MAX_STEP_DOWN).min(self.dice.below(MAX_STEP_DOWN)) as i64;
        let needed = self.here.as_ref().map_or(i64::MIN, |here| here.score - slack);
        let draft = if afresh || self.here.is_none() { self.fresh() } else { self.changed(budget) };
        let Some(board) = draft.and_then(|it| it.finish(*self.family.crowded_empty().end())) else {
            return false;
        };
        // The room that was cleared is often filled just as it was.
        if let Some(here) = &self.here
            && here.cluster.par(&board).is_some()
        {
            budget.spend(here.cluster.size() / 64);
            return false;
        }
        let may_move_goal = self.family.floor.goals.len() > 1 && self.wanted.goals == 1;
        let moves_goal = may_move_goal && (afresh || self.here.is_none() || self.dice.percent(25));
        let Some(next) = self.explore(&board, moves_goal, needed, budget) else { return false };
        let is_new = self.here.as_ref().is_none_or(|here| here.signature() != next.signature());
        (self.here, self.solved) = (Some(next), Vec::new());
        is_new
    }

    fn fresh(&mut self) -> Option<Draft<'a>> {
        let travel = self.family.floor.fixes_start().then_some(self.wanted.travel);
        Draft::fresh(self.family, &self.wanted, travel, &mut self.dice)
    }

    fn changed(&mut self, budget: &mut Budget) -> Option<Draft<'a>> {
        let Self { family, wanted, dice, here, solved, .. } = self;
        let ScoredLayout { cluster, start, trace, .. } = here.as_ref()?;
        let is_start = family.floor.fixes_start();
        let position = if is_start {
            start.board.clone()
        } else if dice.percent(15) {
            // A piece across the present solution is the likeliest to lengthen it.
            start.board.after(&start.solution[..dice.below(start.solution.len())]).ok()?
        } else {
            if solved.is_empty() {
                budget.spend(cluster.count(0) as u64 / 2);
                *solved = cluster.sample(0, 8, dice.bits(), &|_| Some(0));
            }
            solved.pop()?
        };
        let mut layout = position.into_layout();

        if wanted.goals > 1 && dice.percent(10) {
            // The goals move to wherever their pieces are in some other position.
            let par = dice.between(1, cluster.depth()? as usize) as u32;
            let is_goal = |corners: &[Cell]| family.floor.goals.contains(&corners[0]).then_some(0);
            let other = cluster.sample(par, 1, dice.bits(), &is_goal).pop()?;
            for (piece, there) in layout.pieces.iter_mut().zip(&other.pieces) {
                piece.goal = piece.goal.map(|_| there.corner);
            }
            return Some(Draft::of(family, layout, is_start));
        }
        if let Some(&index) = dice.pick(cluster.frozen()).filter(|_| dice.percent(15)) {
            let counted = family.pieces.iter().any(|it| *it.count.start() > 0);
            let layout = petrified(family, layout, index).filter(|_| !counted && !wanted.opal)?;
            return Some(Draft::of(family, layout, is_start));
        }
        // A quarter of all changes go where the solution does not.
        let cells = layout
            .cells()
            .filter(|&cell| !trace.used.contains(cell) && !layout.blockers.contains(&cell));
        let (unused, all) = (Vec::from_iter(cells), Vec::from_iter(layout.cells()));
        let cells = if !unused.is_empty() && dice.percent(25) { unused } else { all };
        let centre = *dice.pick(&cells)?;
        let mut draft = Draft::of(family, layout, is_start);
        draft.change_near(centre, wanted, dice)?;
        Some(draft)
    }

    /// Explores the layout of `board`, giving up as soon as it cannot score `needed`.
    fn explore(
        &mut self,
        board: &Board,
        moves_goal: bool,
        needed: i64,
        budget: &mut Budget,
    ) -> Option<ScoredLayout> {
        let Self { family, wanted, max_layer, dice, .. } = self;
        let mut reach = budget.search(board, *max_layer * MAX_LAYERS_WORTH, |search| {
            search.max_layer = *max_layer;
            search.reach(board)
        })?;
        let cells = |pieces: &[usize]| {
            pieces.iter().map(|&index| board.pieces[index].shape.cells().len() as i64).sum::<i64>()
        };
        let frozen_cells = cells(reach.frozen());
        let is_large = family.is_large();
        let bulk = PER_DOUBLING * i64::from(reach.size().pow(2).ilog2()) / 2;
        let fixed_loss = PER_FROZEN_CELL * frozen_cells * i64::from(!family.allowed.frozen)
            + bulk * i64::from(is_large);
        let score = |depth: u32, idle_cells: i64| {
            let idle = PER_IDLE_CELL * idle_cells * i64::from(!family.allowed.spare_pieces);
            PER_MOVE * i64::from(depth.min(wanted.par))
                - fixed_loss
                - if is_large { idle } else { idle / 4 }
        };
        // No par is higher than the distance to a solved position, plus the way from there.
        let mut farthest = reach.radius() * if board.is_solved() { 1 } else { 2 };
        if moves_goal {
            // The search has shown how long the ruby takes to every cell, so the goal goes to a
            // late one.
            budget.spend(reach.size() / 32);
            let mut arrivals = reach.ruby_arrivals();
            arrivals.retain(|(cell, _)| {
                family.floor.goals.contains(cell) && !board.gates.contains(cell)
            });
            let latest = arrivals.iter().map(|&(_, moves)| moves).max()?;
            arrivals.retain(|&(_, moves)| moves >= (latest * 9 / 10).min(wanted.par));
            let &(goal, moves) = dice.pick(&arrivals)?;
            reach.set_ruby_goal(goal).ok()?;
            // Other starts are farther from it, but seldom by more than half.
            farthest = moves * 7 / 5;
        }
        if farthest == 0 || score(farthest, frozen_cells) < needed {
            return None;
        }

        let cluster = reach.into_cluster().ok()?;
        let deepest = cluster.depth()?;
        budget.spend_search(cluster.size(), board.pieces.len());
        let mut pars = (1..=deepest).rev().take_while(|&par| score(par, frozen_cells) >= needed);
        let salt = dice.bits();
        let mut start_at = |par: u32| start_at(&cluster, par, family, wanted, salt, budget);
        let (depth, position) = pars.find_map(|par| Some((par, start_at(par)?)))?;
        let mut lower = (1..=wanted.par.min(depth)).rev().take(4);
        let (par, position) = match depth <= wanted.par {
            true => (depth, position),
            false => lower.find_map(|par| Some((par, start_at(par)?)))?,
        };
        let start = solved(&cluster, position, par, budget);

        let trace = start.trace();
        let penalty = wanted.penalty(family, &start, &trace)?;
        let unmet = family.required.distance(
            &start,
            &trace,
            (cluster.size(), family.floor.cells()),
            budget,
        );
        let unmoved = unmoved_specials(family, &start.board, &trace);
        let faults = PER_UNMET_STEP * unmet as i64 + PER_UNMOVED_SPECIAL * i64::from(unmoved);
        let score = score(par, cells(&trace.idle(&start.board))) - i64::from(penalty) - faults;
        let is_hopeless = faults > 0;
        (score >= needed).then_some(ScoredLayout {
            cluster,
            depth,
            start,
            penalty,
            is_hopeless,
            score,
            trace,
        })
    }
}

impl ScoredLayout {
    /// The same for one cluster wherever it was entered, and for its mirror images, and seldom for
    /// two.
    pub fn signature(&self) -> u64 {
        let counts =
            (0..=self.cluster.depth().unwrap_or(0)).map(|par| self.cluster.count(par) as u64);
        counts.fold(0, |hash, count| {
            (hash ^ count).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
        })
    }

    /// The start with this par that suits the preferences best, as far as its looks tell.
    pub fn start_at(
        &self,
        par: u32,
        family: &Family,
        wanted: &Preferences,
        salt: u64,
        budget: &mut Budget,
    ) -> Option<Candidate> {
        let position = start_at(&self.cluster, par, family, wanted, salt, budget)?;
        Some(solved(&self.cluster, position, par, budget))
    }
}

/// The widest layer that a climb allows at first. Each figure is the quickest for its preset.
fn usual_layer(family: &Family) -> usize {
    let cells = family.floor.cells();
    let positions = if family.floor.ruby.axis == Axis::Both { 8500 } else { 6000 };
    family.ruby_bulk() * (positions / cells).max(if family.is_large() { 3 * cells + 50 } else { 0 })
}

fn start_at(
    cluster: &Cluster,
    par: u32,
    family: &Family,
    wanted: &Preferences,
    salt: u64,
    budget: &mut Budget,
) -> Option<Board> {
    budget.spend(20 + cluster.count(par) as u64);
    cluster.sample(par, 1, salt, &wanted.start_penalty(family, cluster.board(), par)).pop()
}

fn solved(cluster: &Cluster, board: Board, par: u32, budget: &mut Budget) -> Candidate {
    budget.spend(cluster.size() / 32 + 20 * u64::from(par));
    Candidate { solution: cluster.solution(par, &board), board }
}

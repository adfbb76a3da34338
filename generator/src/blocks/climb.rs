//! Climbing toward a layout of blocks with a deep cluster, in which every piece has a part.
//!
//! A layout is judged by its *cluster*: all the positions that it can reach, each with its par. The
//! climber changes a piece or two of one position, and keeps the change if the new cluster scores
//! about as well or better. Changing a solved position keeps the layout solvable. A symmetric
//! start is changed as it stands, since a piece and its images must change together.

use slidegen_levels::board::{Axis, Board, Cell, Layout, Metric};
use slidegen_solver::blocks::Cluster;

use super::family::{Family, suits_lengths};
use super::lanes::LaneHunter;
use super::preferences::{Preferences, unmoved_specials};
use super::repair::repair;
use super::required::distance_to_required;
use super::symmetric::keep_best_goals;
use super::trace::Trace;
use super::{advice, atlas, blockers, guided};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::climbing::{
    Candidate, Climbable, Climber, ClimbingMaker, Niche, Origin, PER_MOVE, Rated, Slot, Target,
};
use crate::dice::Dice;
use crate::layouts::{Floor, Outlines, SMALL_BOARD};
use crate::maker::Hunter;
use crate::mechanics::pieces::PIECES;
use crate::recipe::{RecipeError, Settings};

// A score is in quarters of a move. These were tuned together with the penalties of `preferences`.
/// For each cell of a piece that can never move.
const PER_FROZEN_CELL: i64 = 3;
/// For each cell of a piece that the solution leaves alone. A small board counts a quarter of it.
const PER_IDLE_CELL: i64 = 2;
/// On a large board, for each doubling of the cluster, since small ones are quick to climb.
const PER_DOUBLING: i64 = 8;
/// For an opal or a piece with a goal that never moves.
const PER_UNMOVED_SPECIAL: i64 = 16;
/// For each change that seems to be needed to meet `require`.
const PER_UNMET_STEP: i64 = 12;

/// A cluster is explored up to this many times its widest allowed layer.
const MAX_LAYERS_WORTH: u64 = 70;
/// No climb allows a wider layer than this.
const WIDEST_LAYER: u64 = 3000;
/// The steps after which a thin cluster may be at its widest. Under the other metrics, even a thin
/// one widens at once.
const FULL_DEPTH: u64 = 24;

/// What exploring a layout has found.
pub(super) struct Notes {
    cluster: Cluster,
    /// A start at the par wanted, or at the highest there is.
    start: Candidate,
    trace: Trace,
    /// How far that is from the preferences.
    penalty: u32,
    /// Whether that start is sure to break a rule that cannot be repaired.
    is_hopeless: bool,
    /// Solved positions of the cluster that have not been changed yet.
    solved: Vec<Board>,
}

impl Climbable for Family {
    type Plan = Preferences;
    type Notes = Notes;

    fn new(settings: &Settings, floor: Floor) -> Result<Self, RecipeError> {
        Self::on(settings, floor)
    }

    fn floor(&self) -> &Floor {
        &self.floor
    }

    fn outlines(&self) -> Outlines {
        blockers::outlines(&self.floor, self.counts_blockers, self.is_beyond_proof)
    }

    fn plan(&self, target: &Target, dice: &mut Dice) -> Preferences {
        match target.is_a_hunt() {
            true => Preferences::for_a_hunt(self, dice),
            false => Preferences::draw(self, target.best, dice),
        }
    }

    fn niche(&self, wanted: &Preferences) -> Niche {
        Niche {
            features: [wanted.opal.into(), wanted.gates, wanted.goals],
            empty: Some(wanted.empty),
        }
    }

    fn fresh(
        Climber { family, plan, dice, .. }: &mut Climber<Self>,
        budget: &mut Budget,
    ) -> Option<Layout> {
        budget.spend_draft();
        family.fresh_layout(plan, family.drafts_starts().then_some(plan.travel), dice)
    }

    fn changed(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Layout> {
        let Climber { family, plan: wanted, dice, here, .. } = climber;
        let Notes { cluster, start, trace, solved, .. } = &mut here.as_mut()?.notes;
        budget.spend_draft();
        let is_start = family.drafts_starts();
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
            return Some(layout);
        }
        if let Some(&index) = dice.pick(cluster.frozen()).filter(|_| dice.percent(15)) {
            let counted = family.floor.rules.iter().any(|it| *it.count.start() > 0);
            let draft = family.draft(layout, is_start, dice);
            let twins = draft.twins(index);
            return family.petrified(draft.layout, &twins).filter(|_| !counted && !wanted.opal);
        }
        // A quarter of all changes go where the solution does not.
        let cells = layout
            .cells()
            .filter(|&cell| !trace.used.contains(cell) && !layout.blockers.contains(&cell));
        let (unused, all) = (Vec::from_iter(cells), Vec::from_iter(layout.cells()));
        let cells = if !unused.is_empty() && dice.percent(25) { unused } else { all };
        let centre = *dice.pick(&cells)?;
        let mut draft = family.draft(layout, is_start, dice);
        family.change_near(&mut draft, centre, wanted).map(|()| draft.layout)
    }

    fn rate(
        climber: &mut Climber<Self>,
        layout: Layout,
        origin: Origin,
        needed: i64,
        budget: &mut Budget,
    ) -> Option<Rated<Notes>> {
        let Climber { family, plan, dice, here, earlier_work, .. } = climber;
        let may_move_goal = family.floor.goals.len() > 1 && plan.goals == 1;
        let moves_goal = may_move_goal && family.is_symmetric();
        if origin == Origin::Pool {
            let image = Board::new(layout).ok()?.seen_through(*dice.pick(&family.images)?);
            return explore(climber, &image, WIDEST_LAYER, moves_goal, needed, budget);
        }
        let board = family.board(layout, *family.crowded_empty().end())?;
        // The room that was cleared is often filled just as it was.
        if let Some(Rated { notes: Notes { cluster, .. }, .. }) = here
            && cluster.par(&board).is_some()
        {
            budget.spend(cluster.size() / 64);
            return None;
        }
        let moves_goal =
            moves_goal || may_move_goal && (origin == Origin::Fresh || dice.percent(25));
        // The more work has been spent in vain, the wider the clusters that it explores. The very
        // deepest are not as thin as most deep ones.
        let usual = usual_layer(family) * if plan.is_a_hunt() { 2 } else { 1 };
        let max_layer = (usual as u64 + *earlier_work / 100_000).min(WIDEST_LAYER);
        explore(climber, &board, max_layer, moves_goal, needed, budget)
    }

    fn harvest(climber: &mut Climber<Self>, budget: &mut Budget) -> Option<Candidate> {
        let Climber { family, here, plan: wanted, dice, target, is_rare, .. } = climber;
        let (low, high) = target.window;
        let Rated { depth, notes, .. } = here.as_ref().filter(|here| here.depth >= low)?;
        let Notes { cluster, start, penalty, is_hopeless, .. } = notes;
        let tolerance =
            if target.is_a_hunt() { u32::MAX } else { guided::tolerance(family, *is_rare, budget) };
        let start = if target.admits(start.par()) && !is_hopeless && *penalty <= tolerance {
            start.clone()
        } else {
            let par = dice.between(low as usize, high.min(*depth) as usize) as u32;
            solved(
                cluster,
                start_at(cluster, par, family, wanted, dice.bits(), budget)?,
                par,
                budget,
            )
        };
        let trace = Trace::of(&start);
        let is_hopeless = unmoved_specials(family, &start.board, &trace) > 0
            || distance_to_required(family, &start, &trace, cluster.size(), budget) > 0;
        (!is_hopeless)
            .then(|| repair(start, cluster.frozen(), family, wanted, tolerance, dice, budget))?
    }

    fn find(slot: &mut Slot<Self>, budget: &mut Budget) -> Option<Candidate> {
        atlas::find(slot, budget).or_else(|| guided::find(slot, budget))
    }

    fn own_hunter(maker: &ClimbingMaker<Self>) -> Option<Box<dyn Hunter + '_>> {
        let (family, look) = (&maker.families.plain, maker.families.least_look());
        let is_plain = family.required.is_empty() && !look.has_outline && !look.is_symmetric;
        Some(Box::new(LaneHunter::new(maker, family.lanes.get().filter(|_| is_plain)?)))
    }

    fn outgrows_proofs(&self) -> bool {
        self.floor.size.area() > SMALL_BOARD && suits_lengths(&self.required, self.strategy)
    }

    fn advise(&self, miss: Miss, key: Option<&'static str>, par: u32) -> Advice {
        match key {
            None => advice::for_a_hunt(),
            Some(key) if miss == Miss::OnlyRepeats => advice::for_repeats(self, key),
            Some(key) => advice::for_nothing(self, key, par),
        }
    }
}

/// Explores the layout of `board`, giving up as soon as it cannot score `needed`.
///
/// Deep clusters are long and thin, and most work would be lost on those too large to finish, so
/// one layer of more than `max_layer` positions is enough to drop a layout.
fn explore(
    Climber { family, plan: wanted, dice, .. }: &mut Climber<Family>,
    board: &Board,
    max_layer: u64,
    moves_goal: bool,
    needed: i64,
    budget: &mut Budget,
) -> Option<Rated<Notes>> {
    let mut reach = budget.search(board, max_layer * MAX_LAYERS_WORTH, |search| {
        search.max_layer = max_layer;
        search.full_depth = if family.metric() == Metric::Step { FULL_DEPTH } else { 0 };
        search.reach(board)
    })?;
    let cells = |pieces: &[usize]| {
        pieces.iter().map(|&index| board.pieces[index].shape.cells().len() as i64).sum::<i64>()
    };
    let frozen_cells = cells(reach.frozen());
    let (is_large, minds_idle) = (family.floor.is_large(), !family.allows_spare(&PIECES));
    let bulk = PER_DOUBLING * i64::from(reach.size().pow(2).ilog2()) / 2;
    let fixed_loss = PER_FROZEN_CELL * frozen_cells * i64::from(!family.allows_frozen)
        + bulk * i64::from(is_large);
    let score = |depth: u32, idle_cells: i64| {
        let idle = PER_IDLE_CELL * idle_cells * i64::from(minds_idle);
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
        arrivals
            .retain(|(cell, _)| family.floor.goals.contains(cell) && !board.gates.contains(cell));
        let latest = arrivals.iter().map(|&(_, moves)| moves).max()?;
        if family.is_symmetric() {
            keep_best_goals(&mut arrivals, board, family, wanted);
        } else {
            arrivals.retain(|&(_, moves)| moves >= (latest * 9 / 10).min(wanted.par));
        }
        let &(goal, moves) = dice.pick(&arrivals)?;
        reach.set_ruby_goal(goal).ok()?;
        // Other starts are farther from it, but seldom by more than half. Few are symmetric.
        farthest = if family.is_symmetric() { moves } else { moves * 7 / 5 };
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
    let mut others = Vec::from_iter((1..=wanted.par.min(depth)).rev().take(4));
    if family.is_symmetric() {
        others = Vec::from_iter(1..=depth);
        others.sort_by_key(|par| par.abs_diff(wanted.par));
    }
    let (par, position) = match depth <= wanted.par {
        true => (depth, position),
        false => others.into_iter().find_map(|par| Some((par, start_at(par)?)))?,
    };
    let start = solved(&cluster, position, par, budget);

    let trace = Trace::of(&start);
    let penalty = wanted.penalty(family, &start, &trace)?;
    let unmet = distance_to_required(family, &start, &trace, cluster.size(), budget);
    let unmoved = unmoved_specials(family, &start.board, &trace);
    let faults = PER_UNMET_STEP * unmet as i64 + PER_UNMOVED_SPECIAL * i64::from(unmoved);
    let overshoot = PER_MOVE * i64::from(par.saturating_sub(wanted.par));
    let score =
        score(par, cells(&trace.idle(&start.board))) - i64::from(penalty) - faults - overshoot;
    (score >= needed).then(|| Rated {
        layout: Layout::clone(&start.board),
        difficulty: par,
        depth,
        score,
        loss: PER_MOVE * i64::from(par.min(wanted.par)) - overshoot - score,
        signature: Some(signature(&cluster)),
        idle_pieces: (0..trace.moves.len()).filter(|&it| !trace.moves[it]).collect(),
        notes: Notes {
            cluster,
            start,
            trace,
            penalty,
            is_hopeless: faults > 0,
            solved: Vec::new(),
        },
    })
}

/// The same for one cluster wherever it was entered, and for its mirror images, and seldom for two.
fn signature(cluster: &Cluster) -> u64 {
    let counts = (0..=cluster.depth().unwrap_or(0)).map(|par| cluster.count(par) as u64);
    counts.fold(0, |hash, count| (hash ^ count).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23))
}

/// The widest layer that a climb allows at first. Each figure is the quickest for its preset.
fn usual_layer(family: &Family) -> usize {
    let cells = family.floor.cells();
    let positions = if family.floor.ruby.axis == Axis::Both { 8500 } else { 6000 };
    let least = if family.floor.is_large() { 3 * cells + 50 } else { 0 };
    let layer = family.ruby_bulk() * (positions / cells).max(least);
    match family.floor.mirror.order() {
        // Where the goal is free, it is quicker to try many starts than to finish wide clusters.
        2 if family.floor.goals.len() > 1 => layer / 2,
        1 | 2 => layer,
        // Starts with more symmetry are few, and their empty cells come four at a time.
        _ => WIDEST_LAYER as usize,
    }
}

/// The start with this par that suits the preferences best, as far as its looks tell.
pub(super) fn start_at(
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

pub(super) fn solved(cluster: &Cluster, board: Board, par: u32, budget: &mut Budget) -> Candidate {
    budget.spend(cluster.size() / 32 + 20 * u64::from(par));
    let solution = cluster.solution(par, &board);
    Candidate::proven(board, solution)
}

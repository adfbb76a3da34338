//! Making a level whose par is out of reach: the ruby starts alone, and pieces are put across its
//! present solution, or swapped for others, until that is long enough.
//!
//! A narrow beam rates each change, so a climb would soon learn to fool it. Two things keep it
//! honest. The last solution is always tried first, so a short one that was once seen is not
//! forgotten. And a level that seems long enough must stand up to far wider beams. If it does not,
//! the climb goes on from the solution that they found.

use slidegen_levels::board::{Axis, Board, Cell, CellSet, Layout, Metric, Move};

use super::draft::{has_opal, lift_near};
use super::family::Family;
use super::lengths::{self, CHECK_WIDTH, DRAFT_WIDTH, Verdict};
use super::preferences::{Preferences, unmoved_specials};
use super::repair::repair;
use super::required::distance_to_required;
use super::trace::Trace;
use crate::budget::Budget;
use crate::climbing::{Candidate, PER_MOVE, Slot};
use crate::dice::Dice;
use crate::layouts::{Draft, empty_cells};
use crate::mechanics::blockers::BLOCKERS;
use crate::mechanics::building_sites;
use crate::mechanics::goals::GOALS;
use crate::mechanics::pieces::PIECES;

/// What a score loses for each thing that the level still lacks, by [`PER_MOVE`].
const PER_LACK: i64 = 14;
/// What it gains for each piece that the solution moves.
const PER_MOVED_PIECE: i64 = 2;
/// A length within this part of the best is near it.
const NEAR_SHARE: u32 = 8;
/// The changes without a gain after which a climb is given up.
const MAX_IDLE_STEPS: u32 = 250;
/// A change may lower the score by less than this, to get off a small peak.
const MAX_STEP_DOWN: usize = 3;
/// How often a level may fail its last checks before that.
const MAX_FAILURES: u32 = 12;
/// By how many moves a change may overshoot, to be brought back by a later one.
const OVERSHOOT: u32 = 3;
/// Of so many goals, the ruby gets the one that lets it start as far away as it should.
const GOAL_TRIALS: usize = 8;
/// The farthest that a second goal lies from its piece, in rows plus columns.
const MAX_ERRAND: u32 = 4;

/// A level in the making.
struct Scored {
    level: Candidate,
    trace: Trace,
    score: i64,
    /// Whether it has all that the recipe asks for, its length apart.
    is_complete: bool,
}

struct Climb<'a, 'b> {
    family: &'a Family,
    wanted: &'a Preferences,
    dice: Dice,
    /// The last board that the widest beam has searched.
    searched: Option<Board>,
    budget: &'a mut Budget<'b>,
}

/// One climb, until it gives a level or stalls.
pub(super) fn find(
    family: &Family,
    slot: &mut Slot<Family>,
    wanted: &Preferences,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut climb = Climb { family, wanted, dice: slot.dice.fork(), searched: None, budget };
    let mut here = climb.ruby_alone()?;
    let (mut idle_steps, mut failures, mut is_new, mut was_checked) = (0, 0, true, false);
    let mut record = here.score;
    while idle_steps < MAX_IDLE_STEPS && failures < MAX_FAILURES && climb.budget.remains() {
        let (length, (low, high)) = (here.level.par(), window(slot, wanted.par, climb.budget));
        // The checks often find a move or two to spare, so at first there must be some.
        let low = if was_checked { low } else { low.midpoint(wanted.par) };
        if is_new && here.is_complete && (low..=high).contains(&length) {
            (is_new, was_checked) = (false, true);
            match climb.finish(&here.level) {
                Verdict::Stands(level) => return Some(level),
                Verdict::Shorter(shorter) => {
                    here = climb.scored(shorter)?;
                    (record, is_new) = (here.score, true);
                }
                Verdict::BreaksARule => failures += 1,
            }
            continue;
        }
        idle_steps += 1;
        if let Some(next) = climb.step(&here) {
            if next.score > record {
                (record, idle_steps) = (next.score, 0);
            }
            (here, is_new) = (next, true);
        }
    }
    None
}

/// The lengths that will do by now. One near the `best` does at once, if the recipe allows it.
fn window(slot: &Slot<Family>, best: u32, budget: &Budget) -> (u32, u32) {
    let ((low, high), near) = (slot.target(budget).window, best / NEAR_SHARE);
    (low.min(best - near).max(slot.aim.low), high.max(best.saturating_add(near)).min(slot.aim.high))
}

impl Climb<'_, '_> {
    /// The ruby on its floor, with only the pieces that the recipe counts or draws.
    fn ruby_alone(&mut self) -> Option<Scored> {
        let Self { family, wanted, dice, budget, .. } = self;
        let span = family.ruby_span() as usize;
        let mut travel = dice.between(span * 3 / 5, span * 9 / 10) as u32;
        if family.metric() == Metric::Step {
            travel = travel.min(wanted.par.div_ceil(2));
        }
        let (least, most) = family.blockers.clone().into_inner();
        let blockers = dice.between(least, least.midpoint(most));
        let layouts = (0..GOAL_TRIALS).filter_map(|_| {
            budget.spend_draft();
            let mut draft = family.ruby_alone(wanted, blockers, Some(travel), dice)?;
            keep_goal_open(&mut draft, family, wanted);
            draft.add_counted_pieces(family.least_empty)?;
            family.board(draft.layout, usize::MAX)
        });
        let way =
            |it: &Board| it.pieces[0].goal.map_or(0, |goal| goal.distance(it.pieces[0].corner));
        let board = layouts.min_by_key(|it| way(it).abs_diff(travel))?;
        let level = lengths::solve(board, wanted.par + OVERSHOOT, &[], CHECK_WIDTH, budget)?;
        self.scored(level)
    }

    /// `level` with its score, unless the family does not allow its start.
    fn scored(&mut self, level: Candidate) -> Option<Scored> {
        let Self { family, wanted, budget, .. } = self;
        let (trace, board) = (Trace::of(&level), &level.board);
        let corners = Vec::from_iter(board.pieces.iter().map(|piece| piece.corner));
        wanted.start_penalty(family, board, wanted.par)(&corners)?;
        let too_empty = empty_cells(board).saturating_sub(family.most_empty(wanted.par)) as i64;
        let lacks = u64::from(wanted.opal && !has_opal(board))
            + wanted.gates.saturating_sub(board.gates.len()) as u64
            + wanted.goals.saturating_sub(GOALS.indices(board).count()) as u64
            + u64::from(unmoved_specials(family, board, &trace))
            + distance_to_required(family, &level, &trace, u32::MAX.into(), budget);
        // The more pieces take part, the fewer are lifted in the end, and the fuller the board stays.
        let score = trace.pieces_moved() as i64 * PER_MOVED_PIECE
            - PER_MOVE * i64::from(level.par().abs_diff(wanted.par))
            - PER_LACK * lacks as i64
            - too_empty;
        Some(Scored { level, trace, score, is_complete: lacks == 0 && too_empty == 0 })
    }

    /// A changed level that scores about as well as the one `here`, if the change gives one.
    fn step(&mut self, here: &Scored) -> Option<Scored> {
        self.budget.spend(self.family.floor.cells() as u64 * 4);
        let board = self.family.board(self.changed(here)?, usize::MAX)?;
        let all = Vec::from_iter(0..board.pieces.len());
        if board == here.level.board
            || !self.family.allows_frozen && !lengths::all_can_move(&board, &all, self.budget)
        {
            return None;
        }
        let (hint, most) = (renamed(&here.level, &board), self.wanted.par + OVERSHOOT);
        let most = most.min(here.level.par() * 3 / 2 + 8);
        let slack = self.dice.below(MAX_STEP_DOWN).min(self.dice.below(MAX_STEP_DOWN));
        let needed = here.score - slack as i64;
        let mut level = lengths::solve(board, most, &hint, DRAFT_WIDTH, self.budget)?;
        if level.par() > here.level.par() {
            level = lengths::solve(level.board, most, &level.solution, CHECK_WIDTH, self.budget)?;
        }
        self.scored(level).filter(|next| next.score >= needed)
    }

    fn changed(&mut self, Scored { level, trace, is_complete, .. }: &Scored) -> Option<Layout> {
        let Self { family, wanted, dice, .. } = self;
        let mut draft = family.draft(Layout::clone(&level.board), true, dice);
        keep_goal_open(&mut draft, family, wanted);
        let across = if draft.dice.percent(60) { &trace.route } else { &trace.used };
        let is_long_enough = level.par() >= wanted.par;
        let is_crowded = 4 * empty_cells(&draft.layout) < family.floor.cells();
        if draft.dice.percent(if is_long_enough || is_crowded { 70 } else { 30 }) {
            let centre = *draft.dice.pick(&across.cells())?;
            for lifted in 0..draft.dice.between(1, 2) {
                lift_near(&mut draft, centre, 1 + 3 * lifted);
            }
            // Blockers stay as they were laid out.
            draft.layout.blockers.clone_from(&level.board.blockers);
        }
        draft.add_counted_pieces(family.least_empty)?;
        // What must matter is only added once there are pieces for it to bear on.
        if !is_complete && 2 * level.par() >= wanted.par && draft.dice.percent(50) {
            add_special(&mut draft, family, wanted, trace);
        }
        let least = usize::from(level.par() <= wanted.par && draft.layout == *level.board);
        for _ in 0..draft.dice.between(least, 2) {
            let mut add = |across| {
                let weights = &mut wanted.weights.clone();
                draft.add_piece(&family.floor.rules, weights, family.least_empty, across)
            };
            add(Some(across)).or_else(|| add(None));
        }
        Some(draft.layout)
    }

    /// Holds `level` to the rules and to the longest searches, the cheapest checks first.
    fn finish(&mut self, level: &Candidate) -> Verdict {
        let Self { family, wanted, dice, searched, budget } = self;
        if let Some(shorter) = lengths::shorter(level, budget) {
            return Verdict::Shorter(shorter);
        }
        let mut parts = family.quotas.suspects(&family.floor, &level.board, &level.solution);
        parts.retain(|it| !it.mechanic.is(&PIECES) && !it.mechanic.is(&BLOCKERS));
        if parts.iter().any(|part| lengths::matters(part, level, budget) != Some(true)) {
            return Verdict::BreaksARule;
        }
        let repaired = repair(level.clone(), &[], family, wanted, u32::MAX, dice, budget);
        repaired.map_or(Verdict::BreaksARule, |level| lengths::confirm(level, searched, budget))
    }
}

fn keep_goal_open(draft: &mut Draft, family: &Family, wanted: &Preferences) {
    if wanted.wants_open_goal || wanted.needs_open_goal(family, wanted.par) {
        let ruby = &draft.layout.pieces[0];
        draft.kept_empty.insert(ruby.goal.iter().flat_map(|&goal| ruby.shape.at(goal)));
    }
}

/// Adds an opal, a gate or a goal that `draft` lacks, where the solution with this `trace` meets it.
fn add_special(
    draft: &mut Draft,
    family: &Family,
    wanted: &Preferences,
    trace: &Trace,
) -> Option<()> {
    if wanted.opal && !has_opal(&draft.layout) {
        family.add_opal(draft, Some(&trace.route))
    } else if draft.layout.gates.len() < wanted.gates {
        // A gate bars other pieces, so it goes where they pass.
        let sites = building_sites(draft).intersection(&trace.used);
        let gate = *draft.dice.pick(&sites.cells())?;
        let images = draft.mirror.cells(gate);
        (draft.layout.gates.len() + images.len() <= *family.gates.end()).then_some(())?;
        draft.layout.gates.extend(images);
        Some(())
    } else if GOALS.indices(&draft.layout).count() < wanted.goals {
        let index = draft.any_piece(|it| it.is_stopper())?;
        let (piece, mut open) =
            (&draft.layout.pieces[index], CellSet::from_iter(draft.layout.cells()));
        open.remove(draft.layout.blockers.iter().chain(&draft.layout.gates).copied());
        let is_in_range = |goal: &Cell| match piece.axis {
            _ if !(1..=MAX_ERRAND).contains(&goal.distance(piece.corner)) => false,
            Axis::Both => true,
            Axis::Horizontal => goal.y == piece.corner.y,
            Axis::Vertical => goal.x == piece.corner.x,
        };
        let goals =
            Vec::from_iter(open.corners_for(&piece.shape).cells().into_iter().filter(is_in_range));
        draft.layout.pieces[index].goal = Some(*draft.dice.pick(&goals)?);
        Some(())
    } else {
        None
    }
}

/// The moves of `level`, for the pieces of another `board` that start where its own do.
fn renamed(level: &Candidate, board: &Board) -> Vec<Move> {
    let rename = |it: &Move| {
        let old = level.board.pieces.iter().find(|piece| piece.id == it.piece)?;
        let new = board.pieces.iter().find(|piece| piece.covers(old.first_cell()))?;
        Some(Move { piece: new.id.clone(), path: it.path.clone() })
    };
    level.solution.iter().filter_map(rename).collect()
}

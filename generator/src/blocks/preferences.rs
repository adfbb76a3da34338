//! What one level should be like, beyond what its family demands.
//!
//! Each slot draws preferences of its own, which is what makes a chapter varied. They steer a
//! search as penalties, and the longer a search takes, the more of those it tolerates.

use slidegen_levels::Grade;
use slidegen_levels::board::{Board, Cell, CellSet, Metric, Piece, PieceKind};

use super::family::Family;
use super::symmetric::symmetry_test;
use super::trace::Trace;
use crate::climbing::Candidate;
use crate::dice::Dice;
use crate::layouts::{Measure, empty_cells};
use crate::mechanics::goals::GOALS;
use crate::mechanics::pieces::OPALS;

// Penalties, in quarters of a move of par. They were tuned together on the generator's benchmark
// and by eye on contact sheets.
/// For each cell by which the ruby starts too near its goal.
const PER_CELL_TOO_NEAR: u32 = 6;
const PER_MISSING_EMPTY_CELL: u32 = 5;
const PER_MISSING_DETOUR: u32 = 5;
const FOR_A_COVERED_GOAL: u32 = 6;
/// For each row or column by which the solution falls short of spanning the board.
const PER_UNUSED_LINE: u32 = 6;
/// For gates that the ruby never passes through, which are only blockers in another colour.
const FOR_UNUSED_GATES: u32 = 12;

/// How many repeats an easy slot finds before it stops insisting on an open goal.
const REPEATS_IN_SIGHT: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Preferences {
    /// The par wanted, beyond which depth earns nothing.
    pub par: u32,
    pub empty: usize,
    pub opal: bool,
    pub gates: usize,
    pub goals: usize,
    /// How many pieces it should have at least, if decoys may make up the number.
    pub pieces: usize,
    /// The weight of each of the family's piece rules.
    pub weights: Vec<usize>,
    /// How far from its goal the ruby should start, in rows plus columns.
    pub travel: u32,
    pub detours: u32,
    pub wants_open_goal: bool,
    /// The percentage of the board that the solution should use.
    pub used: u32,
    /// Whether an easy level must start with the goal in sight.
    is_open_if_easy: bool,
}

impl Preferences {
    pub fn draw(family: &Family, par: u32, dice: &mut Dice) -> Self {
        let (cells, crowded) = (family.floor.cells(), family.crowded_empty());
        // Long solutions need crowded boards, so the higher the par, the fewer cells are left
        // empty.
        let (least, most) = match family.floor.is_large() {
            true if family.ruby_bulk() > 1 => (cells * 11 / 100, cells * 18 / 100),
            true => (cells * 8 / 100, cells * 14 / 100),
            false => (*crowded.start(), (crowded.start() + 4).max(cells * 24 / 100)),
        };
        let long = if family.ruby_bulk() > 1 { cells } else { 2 * cells };
        // Among the few symmetric starts, long solutions are rarer still.
        let long = if family.is_symmetric() { long / 5 } else { long };
        let fewer = (par as usize).saturating_sub(long) * 8 / cells;
        let most =
            if family.floor.is_large() { most } else { most.saturating_sub(fewer).max(least) };
        let empty = dice.between(least, most).clamp(*crowded.start(), *crowded.end());

        // A large board would otherwise fill with small pieces, whose positions are too many to
        // search. Pairs of small ones would seldom both have a part.
        let is_short = (par as usize) < cells;
        let power = 2 * u32::from(family.floor.is_large())
            + u32::from(family.is_symmetric() && (is_short || family.floor.is_large()));
        let weights = family
            .floor
            .rules
            .iter()
            .map(|it| it.weight * it.cells().pow(power) * dice.between(1, 3));
        let weights = weights.collect();

        let span = family.ruby_span();
        let farthest = if family.metric() == Metric::Step { par * 2 / 3 } else { par };
        let travel =
            dice.between((span as usize * 2).div_ceil(5), (span as usize * 3).div_ceil(4)) as u32;
        let grade = family.standard.bands.grade(par);
        let detours = dice.between(grade as usize / 2, grade as usize) as u32;
        let is_steered = [Measure::Detours, Measure::RubyMovesAway]
            .map(|it| family.required.range(it))
            != [None; 2];
        let is_ruby_small = family.floor.ruby.cells() == 1;
        Self {
            par,
            empty,
            opal: dice.percent(family.opal_share),
            gates: dice.between(*family.gates.start(), *family.gates.end()),
            goals: dice.between(*family.goals.start(), *family.goals.end()),
            pieces: if family.has_decoys { family.draw_pieces(dice) } else { 0 },
            weights,
            travel: travel.min(farthest),
            detours: if is_steered { 0 } else { detours },
            wants_open_goal: is_ruby_small && family.open_goal.is_none() && dice.percent(50),
            used: (par * 120 / cells as u32 + 15).min(70),
            is_open_if_easy: is_ruby_small,
        }
    }

    /// Those of a hunt, in which only par counts.
    pub fn for_a_hunt(family: &Family, dice: &mut Dice) -> Self {
        let usual = Self::draw(family, 1, dice);
        let par = u32::MAX;
        Self {
            par,
            pieces: 0,
            travel: 0,
            detours: 0,
            wants_open_goal: false,
            used: 0,
            is_open_if_easy: false,
            ..usual
        }
    }

    /// These, for a slot that has found so many `repeats`. Where a small family is running out, a
    /// level with a covered goal is better than none.
    pub fn after(self, repeats: usize) -> Self {
        Self { is_open_if_easy: self.is_open_if_easy && repeats < REPEATS_IN_SIGHT, ..self }
    }

    pub fn is_a_hunt(&self) -> bool {
        self.par == u32::MAX
    }

    /// Whether a level of this par must start with no piece on the ruby's goal.
    pub fn needs_open_goal(&self, family: &Family, par: u32) -> bool {
        let is_easy = self.is_open_if_easy && family.standard.bands.grade(par) == Grade::Easy;
        // The designer may have drawn a piece on the goal.
        let is_free =
            |&goal: &Cell| family.floor.pinned.iter().all(|it| it.cells().all(|it| it != goal));
        family.open_goal.unwrap_or_else(|| is_easy && family.floor.goals.iter().any(is_free))
    }

    /// For a start at this par, given the ruby's distance from its goal and whether another piece
    /// covers that: the penalty for those, or `None` if the family does not allow them.
    pub fn goal_penalty(
        &self,
        family: &Family,
        par: u32,
    ) -> impl Fn(u32, &dyn Fn() -> bool) -> Option<u32> {
        let needs_open_goal = self.needs_open_goal(family, par);
        let travel = if family.floor.ruby_start.is_some() { 0 } else { self.travel };
        move |distance, is_covered| {
            let is_covered = (needs_open_goal || self.wants_open_goal) && is_covered();
            let penalty = PER_CELL_TOO_NEAR * travel.saturating_sub(distance)
                + FOR_A_COVERED_GOAL * u32::from(is_covered);
            (!(is_covered && needs_open_goal)).then_some(penalty)
        }
    }

    /// For a start at this par with the pieces of `board` on these corners: its penalty, as far as
    /// that can be seen without its solution, or `None` if the family does not allow it.
    pub fn start_penalty<'a>(
        &'a self,
        family: &'a Family,
        board: &'a Board,
        par: u32,
    ) -> impl Fn(&[Cell]) -> Option<u32> + 'a {
        let (floor, ruby) = (&family.floor, &board.pieces[0]);
        let goal = ruby.goal.unwrap_or(ruby.corner);
        let goal_cells = CellSet::from_iter(ruby.shape.at(goal));
        let mut kept_clear = floor.kept_empty;
        kept_clear.insert(board.gates.iter().copied());
        let any_kept_clear = !kept_clear.is_empty();
        let goal_penalty = self.goal_penalty(family, par);
        let starts = family.far_starts(goal, par);
        let is_symmetric = symmetry_test(floor.mirror, board);
        move |corners| {
            if starts.as_ref().is_some_and(|it| !it.contains(corners[0])) || !is_symmetric(corners)
            {
                return None;
            }
            let placed = || board.pieces.iter().zip(corners.iter().copied());
            let covers = |cells: &CellSet, from: usize| {
                placed()
                    .skip(from)
                    .any(|(piece, corner)| piece.shape.at(corner).any(|it| cells.contains(it)))
            };
            let is_in_place = |pin: &Piece| {
                placed().skip(1).any(|(it, corner)| {
                    corner == pin.corner && it.shape == pin.shape && it.axis == pin.axis
                })
            };
            if floor.ruby_start.is_some_and(|start| start != corners[0])
                || !floor.pinned.iter().all(is_in_place)
                || (any_kept_clear && covers(&kept_clear, 0))
            {
                return None;
            }
            goal_penalty(corners[0].distance(goal), &|| covers(&goal_cells, 1))
        }
    }

    /// How far `level` falls short of these preferences; `None` if the family does not allow its
    /// start.
    pub fn penalty(&self, family: &Family, level: &Candidate, trace: &Trace) -> Option<u32> {
        let (board, par) = (&level.board, level.par());
        let corners = Vec::from_iter(board.pieces.iter().map(|piece| piece.corner));
        let of_start = self.start_penalty(family, board, par)(&corners)?;
        if self.is_a_hunt() {
            return Some(of_start);
        }
        let too_crowded = self.empty.saturating_sub(empty_cells(board)) as u32;
        let too_direct = self.detours.saturating_sub(trace.ruby_moves_away);
        let unused = self.used.saturating_sub(trace.used_percent(family.floor.cells()));
        let (width, height) = trace.used.extent();
        let wanted = |side: u8| (u32::from(side) * 3).div_ceil(4).min(par / 2 + 1);
        let unused_lines =
            wanted(board.width).saturating_sub(width) + wanted(board.height).saturating_sub(height);
        let passes_a_gate =
            board.gates.is_empty() || board.gates.iter().any(|&it| trace.route.contains(it));
        Some(
            of_start
                + PER_MISSING_EMPTY_CELL * if family.floor.is_large() { 0 } else { too_crowded }
                + PER_MISSING_DETOUR * too_direct
                + unused
                + PER_UNUSED_LINE * unused_lines
                + FOR_UNUSED_GATES * u32::from(!passes_a_gate),
        )
    }
}

/// How many of the opals and second goals on `board` are sure to be spare, since they never move.
pub(super) fn unmoved_specials(family: &Family, board: &Board, trace: &Trace) -> u32 {
    let is_special = |piece: &Piece| {
        (piece.kind() == PieceKind::Opal && !family.allows_spare(&OPALS))
            || (piece.goal.is_some() && !family.allows_spare(&GOALS))
    };
    board
        .pieces
        .iter()
        .zip(&trace.moves)
        .filter(|&(piece, &moves)| !moves && is_special(piece))
        .count() as u32
}

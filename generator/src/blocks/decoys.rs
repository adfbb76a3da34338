//! Filling out a sparse level with decoys: pieces that its solution does not need.
//!
//! A short solution gives only a few pieces a part, and a board with just those shows its answer at
//! a glance. A decoy stands where no piece passes in the solution. So that solution still works, and
//! since adding a piece never lowers par, it is still a shortest one.

use slidegen_levels::board::{Cell, CellSet, Direction, Layout, Piece, Shape};

use super::family::Family;
use super::preferences::Preferences;
use super::symmetric::shares_a_lane;
use super::trace::Trace;
use crate::budget::Budget;
use crate::climbing::Candidate;
use crate::dice::Dice;
use crate::layouts::{Measure, empty_cells};

/// Each decoy is the best of so many that are placed at random.
const TRIALS: usize = 10;
/// What a decoy that tempts is worth, in bare patches of 2×2 cells.
const FOR_TEMPTING: usize = 1;

impl Family {
    /// The fewest pieces of a level that is not sparse. It is 8 on 6×6, as on Rush Hour's cards.
    pub fn least_pieces(&self) -> usize {
        let cells =
            if self.floor.has_outline { self.floor.size.area() } else { self.floor.cells() };
        self.required_pieces((cells * 2).div_ceil(9))
    }

    /// The most pieces that decoys bring a level to for the sake of its looks.
    fn plenty_of_pieces(&self) -> usize {
        self.required_pieces(self.least_pieces() * 5 / 4)
    }

    /// How many pieces decoys are to bring one level to.
    pub fn draw_pieces(&self, dice: &mut Dice) -> usize {
        dice.between(self.least_pieces(), self.plenty_of_pieces())
    }

    /// The number nearest to `pieces` that `require` allows.
    fn required_pieces(&self, pieces: usize) -> usize {
        let allowed = self.required.range(Measure::Pieces).map_or(0..=usize::MAX, |it| it.counts());
        pieces.clamp(*allowed.start(), *allowed.end())
    }

    /// Whether `layout` has too few pieces, although the recipe leaves room for more.
    pub fn is_sparse(&self, layout: &Layout) -> bool {
        layout.pieces.len() < self.least_pieces()
            && empty_cells(layout) > (self.floor.cells() / 4).max(self.least_empty + 2)
            && self.most_piece_cells().is_none()
    }
}

/// The start of `level` with as many pieces as are `wanted`, as far as decoys find room.
pub(super) fn with_decoys(
    level: &Candidate,
    family: &Family,
    wanted: &Preferences,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Layout {
    let (trace, mut layout) = (Trace::of(level), Layout::clone(&level.board));
    let first = layout.pieces.len();
    let wants_more = |layout: &Layout| {
        let empty = empty_cells(layout);
        let is_half_empty = 2 * empty >= family.floor.cells();
        layout.pieces.len() < if is_half_empty { family.plenty_of_pieces() } else { wanted.pieces }
            || empty > family.most_empty(level.par())
    };
    while wants_more(&layout) {
        let trials = (0..TRIALS).filter_map(|_| {
            budget.spend_draft();
            let mut draft = family.draft(layout.clone(), true, dice);
            draft.kept_empty.insert(trace.used.cells());
            let mut weights = wanted.weights.clone();
            draft.add_piece(&family.floor.rules, &mut weights, family.least_empty, None)?;
            Some((flaws(&draft.layout, first, &trace)?, draft.layout))
        });
        let Some((_, fuller)) = trials.min_by_key(|it| it.0) else { break };
        layout = fuller;
    }
    for (number, decoy) in layout.pieces[first..].iter_mut().enumerate() {
        decoy.id = format!("decoy {number}");
    }
    layout
}

/// How poor `layout` looks with the pieces from index `first` as its decoys; `None` if one of them
/// is plainly no part of the puzzle, since it cannot move or only follows the ruby in its lane.
fn flaws(layout: &Layout, first: usize, trace: &Trace) -> Option<usize> {
    let mut free = CellSet::from_iter(layout.cells());
    free.remove(layout.blockers.iter().chain(&layout.gates).copied());
    free.remove(layout.pieces.iter().flat_map(Piece::cells));
    let mut flaws = free.corners_for(&Shape::rectangle(2, 2)?).len();

    let (players, decoys) = layout.pieces.split_at(first);
    for decoy in decoys {
        let mut steps = steps(decoy);
        steps.retain(|entered| entered.iter().all(|&cell| free.contains(cell)));
        if steps.is_empty() || shares_a_lane(decoy, &players[0]) {
            return None;
        }
        // It tempts if it can slide into the solution's way, or stops a piece that has to move.
        let movers = players.iter().zip(&trace.moves).filter(|it| *it.1).map(|it| it.0);
        let tempts = steps.iter().flatten().any(|&cell| trace.used.contains(cell))
            || movers.flat_map(self::steps).flatten().any(|cell| decoy.covers(cell));
        flaws += if tempts { 0 } else { FOR_TEMPTING };
    }
    Some(flaws)
}

/// For each way that `piece` slides, the cells that one step would newly cover.
fn steps(piece: &Piece) -> Vec<Vec<Cell>> {
    let ways = Direction::ALL.into_iter().filter(|&way| piece.axis.allows(way));
    let entered = |corner| piece.shape.at(corner).filter(|&cell| !piece.covers(cell)).collect();
    ways.filter_map(|way| piece.corner.step(way)).map(entered).collect()
}

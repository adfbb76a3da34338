//! Telling when one level plays like another, though it does not repeat it.
//!
//! For each [`Likeness`] a level has a set of hashes, its *marks*, and two levels are alike if they
//! share enough of one set. A solution's marks are its positions. The marks of lanes are the list of
//! all pieces with their lanes, and each list that lacks one piece. So two boards share one just if
//! they differ in one piece at most.

use slidegen_levels::board::{Axis, Board, Cell, Layout, Piece, Symmetry};

use super::hash::{self, placed, sum};
use super::looks::FEWEST_PIECES;

/// What a rerun has in common with an earlier level, mirrored and turned or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// Half the positions of the shorter of their solutions.
    Solution,
    /// All pieces but one, each in the same row or column that it cannot leave.
    Lanes,
}

/// The default is that of a level that is like no other.
#[derive(Default)]
pub(crate) struct Marks {
    solution: MarkSet,
    lanes: MarkSet,
}

#[derive(Default)]
struct MarkSet {
    /// Rising, and each only once.
    hashes: Vec<u64>,
    /// A level that has so many of them too is like this one.
    enough: usize,
}

impl Marks {
    /// Those of a `board` whose solution has these `positions`, the start among them.
    pub(super) fn new(board: &Board, positions: Vec<u64>) -> Self {
        // Short solutions may well end in the same position, and be nothing alike.
        let half = (positions.len() / 2).max(2);
        let lanes = lanes(board, &Vec::from_iter(&board.pieces));
        Self { solution: MarkSet::new(positions, half), lanes: MarkSet::new(lanes, 1) }
    }

    pub(super) fn likeness(&self, other: &Self) -> Option<Likeness> {
        let solution = self.solution.is_like(&other.solution).then_some(Likeness::Solution);
        solution.or_else(|| self.lanes.is_like(&other.lanes).then_some(Likeness::Lanes))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = u64> {
        self.solution.hashes.iter().chain(&self.lanes.hashes).copied()
    }
}

impl MarkSet {
    fn new(mut hashes: Vec<u64>, enough: usize) -> Self {
        hashes.sort_unstable();
        hashes.dedup();
        Self { hashes, enough }
    }

    fn is_like(&self, other: &Self) -> bool {
        let shared = self.hashes.iter().filter(|it| other.hashes.binary_search(it).is_ok()).count();
        shared > 0 && shared >= self.enough.min(other.enough)
    }
}

/// The marks of the lanes of these `pieces` on `board`. There are none unless most keep to a lane,
/// since only then do lanes make the puzzle.
pub(crate) fn lanes(board: &Layout, pieces: &[&Piece]) -> Vec<u64> {
    let in_lanes = pieces.iter().filter(|piece| piece.axis != Axis::Both).count();
    if in_lanes < FEWEST_PIECES || 4 * in_lanes < 3 * pieces.len() {
        return Vec::new();
    }
    let mut lowest = vec![u64::MAX; pieces.len() + 1];
    for symmetry in Symmetry::all() {
        let pieces = Vec::from_iter(pieces.iter().map(|it| in_its_lane(board, it, symmetry)));
        let frame = hash::of((board.kind, symmetry.size(board.width, board.height)));
        let whole = frame.wrapping_add(sum(pieces.iter().copied()));
        for (mark, left_out) in lowest.iter_mut().zip(pieces.into_iter().chain([0])) {
            *mark = whole.wrapping_sub(left_out).min(*mark);
        }
    }
    lowest
}

/// The hash of `piece` as `symmetry` would show it, wherever in its lane it stands.
fn in_its_lane(board: &Layout, piece: &Piece, symmetry: Symmetry) -> u64 {
    let (width, height) = (piece.shape.width(), piece.shape.height());
    let seen = |corner| symmetry.cell(corner, board.width + 1 - width, board.height + 1 - height);
    let cells = piece.shape.cells().iter().map(|&cell| symmetry.cell(cell, width, height));
    let axis = symmetry.axis(piece.axis);
    let sort = hash::of((hash::of_cells(cells), axis, piece.goal.map(seen)));
    placed(sort, lane(axis, seen(piece.corner)))
}

/// As much of a piece's `corner` as no move along its `axis` changes.
pub(super) fn lane(axis: Axis, corner: Cell) -> Cell {
    let x = if axis == Axis::Vertical { corner.x } else { 0 };
    let y = if axis == Axis::Horizontal { corner.y } else { 0 };
    Cell::new(x, y)
}

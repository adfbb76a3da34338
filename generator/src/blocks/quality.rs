//! The quality rules that look at one level alone, and the measures of a level.

use std::collections::BTreeSet;

use slidegen_levels::blocks::{Board, Cell, Layout, Move};
use slidegen_solver::blocks::{count_shortest, frozen, reach, solve_watched};
use slidegen_solver::{Limit, Limits, Options, Outcome};

/// The open cells that blockers cut off from the largest open region.
pub(super) fn walled_off(layout: &Layout) -> Vec<Cell> {
    let mut closed = vec![false; layout.area()];
    layout.blockers.iter().for_each(|&cell| closed[layout.index(cell)] = true);
    let mut claim = |cell: Cell| {
        layout.contains(cell) && !std::mem::replace(&mut closed[layout.index(cell)], true)
    };
    let (mut largest, mut others) = (Vec::new(), Vec::new());
    for seed in layout.cells() {
        let mut region = Vec::from_iter(claim(seed).then_some(seed));
        let mut done = 0;
        while let Some(&cell) = region.get(done) {
            region.extend(cell.neighbours().filter(|&next| claim(next)));
            done += 1;
        }
        if region.len() > largest.len() {
            std::mem::swap(&mut region, &mut largest);
        }
        others.append(&mut region);
    }
    others
}

/// The indices of the pieces that `solution` does not move, other than those with goals.
pub(super) fn idle(board: &Board, solution: &[Move]) -> Vec<usize> {
    let is_idle = |&index: &usize| {
        let piece = &board.pieces[index];
        piece.goal.is_none() && solution.iter().all(|it| it.piece != piece.id)
    };
    (0..board.pieces.len()).filter(is_idle).collect()
}

/// `board` without the piece at `index`, which must not be the ruby.
pub(super) fn without(board: &Board, index: usize) -> Board {
    let mut layout = board.clone().into_layout();
    layout.pieces.remove(index);
    Board::new(layout).expect("a board stays valid with a piece less")
}

/// Whether `board` can be solved in fewer than `par` moves, if that can be decided within
/// `limits`; and the positions that it took.
pub(super) fn beats(board: &Board, par: u32, limits: Limits) -> (Option<bool>, u64) {
    let mut options = Options::default();
    options.limits = limits;
    let mut positions = 0;
    let outcome = solve_watched(board, &options, &mut |progress| {
        positions = positions.max(progress.positions);
        progress.depth < par
    });
    let answer = match outcome {
        Outcome::Solved(moves) => Some((moves.len() as u32) < par),
        Outcome::Unsolvable => Some(false),
        Outcome::Found(_) => None,
        Outcome::Limit { at_least, .. } => (at_least >= par).then_some(false),
    };
    (answer, positions)
}

/// What can be measured of a solved block level. A measure that needs a search is `None` where
/// that search reached its limit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// The positions that can be reached, like pieces being interchangeable.
    pub positions: Option<u64>,
    /// Where those were too many to count, a number that they exceed.
    pub positions_over: Option<u64>,
    /// The number of different shortest solutions, stopping at [`u64::MAX`].
    pub shortest_solutions: Option<u64>,
    /// The pieces that the solution moves, the ruby among them.
    pub pieces_moved: usize,
    /// The solution's moves that leave the ruby farther from its goal, in rows plus columns.
    pub ruby_moves_away: usize,
    /// The ids of the pieces that can never move.
    pub frozen: Option<Vec<String>>,
    /// The ids of the pieces that the solution does not move, and without which par is no lower.
    pub spare: Option<Vec<String>>,
    /// The number of open cells that blockers cut off from the rest.
    pub walled_off: usize,
}

impl Measures {
    /// Measures `board`, of which `solution` must be a shortest solution.
    ///
    /// Counting its positions is far the dearest measure, and stops at `most_positions`.
    pub fn of(board: &Board, solution: &[Move], limits: &Limits, most_positions: u64) -> Self {
        let id = |index: usize| board.pieces[index].id.clone();
        let moved: BTreeSet<&str> = solution.iter().map(|it| it.piece.as_str()).collect();
        let mut counting = *limits;
        counting.max_states = Some(most_positions);
        let positions = reach(board, &counting, &mut |_| true).map(|reach| reach.size());
        let shortest_solutions = count_shortest(board, solution.len() as u32, limits).ok();
        let unmoved = |&index: &usize| !moved.contains(board.pieces[index].id.as_str());
        let unmoved: Vec<usize> = (0..board.pieces.len()).filter(unmoved).collect();
        let frozen = frozen(board, &unmoved, limits, &mut |_| true).ok();
        let frozen = frozen.map(|frozen| frozen.into_iter().map(id).collect());
        let spare = idle(board, solution).into_iter().try_fold(Vec::new(), |mut spare, index| {
            let (needed, _) = beats(&without(board, index), solution.len() as u32, *limits);
            spare.extend((!needed?).then(|| id(index)));
            Some(spare)
        });
        Self {
            positions: positions.ok(),
            positions_over: (positions == Err(Limit::States)).then_some(most_positions),
            shortest_solutions,
            pieces_moved: moved.len(),
            ruby_moves_away: moves_away(board, solution),
            frozen,
            spare,
            walled_off: walled_off(board).len(),
        }
    }
}

fn moves_away(board: &Board, solution: &[Move]) -> usize {
    let ruby = board.ruby();
    let goal = ruby.goal.unwrap_or(ruby.corner);
    let away = |cell: Cell| cell.distance(goal);
    let mut corner = ruby.corner;
    let retreats = solution.iter().filter(|it| it.piece == ruby.id).filter(|it| {
        let before = corner;
        corner = it.path.iter().fold(before, |cell, &way| cell.step(way).unwrap_or(cell));
        away(corner) > away(before)
    });
    retreats.count()
}

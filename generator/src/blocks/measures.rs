//! The measures of a block level, as grading gives them.

use slidegen_levels::board::{Board, Cell, CellSet, Move, PieceKind};
use slidegen_solver::blocks::{frozen, reach, shortest_solutions, solve_watched};
use slidegen_solver::{Limit, Limits, Options, Outcome};

use super::candidate::Trace;
use super::family::SMALL_BOARD;
use super::quality::{Part, walled_off};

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
    /// The pieces, the ruby among them.
    pub pieces: usize,
    /// The pieces that the solution moves, the ruby among them.
    pub pieces_moved: usize,
    /// The solution's moves that leave the ruby farther from its goal, in rows plus columns.
    pub ruby_moves_away: u32,
    /// The fewest such moves in any shortest solution.
    pub detours: Option<u32>,
    /// The percentage of the board that a moving piece covers at some time, rounded down.
    pub used: u32,
    /// The ids of the pieces that can never move.
    pub frozen: Option<Vec<String>>,
    /// The ids of the pieces that the solution does not move, and without which par is no lower.
    pub spare: Option<Vec<String>>,
    /// The ids of the opals that could be fixed in place without raising par.
    pub spare_opals: Option<Vec<String>>,
    /// The number of gates, if lifting them does not lower par, and else 0.
    pub spare_gates: Option<usize>,
    /// The ids of the pieces beside the ruby whose goals could be dropped without lowering par.
    pub spare_goals: Option<Vec<String>>,
    /// On a small board, the number of blockers in groups that could be lifted without lowering
    /// par.
    pub spare_blockers: Option<usize>,
    /// The number of open cells that blockers cut off from the rest.
    pub walled_off: usize,
}

impl Measures {
    /// Measures `board`, of which `solution` must be a shortest solution.
    ///
    /// Counting its positions is far the dearest measure, and stops at `most_positions`.
    pub fn of(board: &Board, solution: &[Move], limits: &Limits, most_positions: u64) -> Self {
        let (par, trace) = (solution.len() as u32, Trace::of(board, solution));
        let mut counting = *limits;
        counting.max_states = Some(most_positions);
        let positions = reach(board, &counting, &mut |_| true).map(|reach| reach.size());
        let shortest = shortest_solutions(board, par, limits).ok();

        let ids =
            |indices: Vec<usize>| indices.iter().map(|&it| board.pieces[it].id.clone()).collect();
        let those = |test: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..board.pieces.len()).filter(|&it| test(it)))
        };
        let is_spare = |part: Part| {
            part.matters(board, par, &mut |board, moves| can_solve(board, moves, limits))
                .map(|it| !it)
        };
        let spare = |indices: Vec<usize>, part: fn(usize) -> Part<'static>| {
            let each = indices.into_iter().map(|it| Some(is_spare(part(it))?.then_some(it)));
            Some(ids(each.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect()))
        };
        let cells_if_spare = |cells: &[Cell], part: Part| match cells.len() {
            0 => Some(0),
            count => is_spare(part).map(|is_spare| count * usize::from(is_spare)),
        };
        let cells = board.area() - board.outside.len();
        let inner =
            board.blockers.iter().filter(|it| cells <= SMALL_BOARD && !board.outside.contains(it));
        let groups = CellSet::from_iter(inner.copied()).groups();
        let has_second_goal =
            |index: usize| board.pieces[index].goal.is_some() && !board.pieces[index].is_ruby;
        Self {
            positions: positions.ok(),
            positions_over: (positions == Err(Limit::States)).then_some(most_positions),
            shortest_solutions: shortest.map(|it| it.count),
            pieces: board.pieces.len(),
            pieces_moved: trace.pieces_moved(),
            ruby_moves_away: trace.ruby_moves_away,
            detours: shortest.map(|it| it.detours).or((trace.ruby_moves_away == 0).then_some(0)),
            used: trace.used_percent(cells),
            frozen: frozen(board, &those(&|it| !trace.moves[it]), limits, &mut |_| true)
                .ok()
                .map(ids),
            spare: spare(trace.idle(board), Part::Piece),
            spare_opals: spare(those(&|it| board.pieces[it].kind() == PieceKind::Opal), Part::Opal),
            spare_gates: cells_if_spare(&board.gates, Part::Gates),
            spare_goals: spare(those(&has_second_goal), Part::Goal),
            spare_blockers: groups.iter().map(|it| cells_if_spare(it, Part::Blockers(it))).sum(),
            walled_off: walled_off(board).len(),
        }
    }
}

/// Whether `board` can be solved in at most so many `moves`, if that can be decided within
/// `limits`.
fn can_solve(board: &Board, moves: u32, limits: &Limits) -> Option<bool> {
    let mut options = Options::default();
    options.limits = *limits;
    match solve_watched(board, &options, &mut |progress| progress.depth <= moves) {
        Outcome::Solved(solution) => Some(solution.len() as u32 <= moves),
        Outcome::Unsolvable => Some(false),
        Outcome::Found(_) => None,
        Outcome::Limit { at_least, .. } => (at_least > moves).then_some(false),
    }
}

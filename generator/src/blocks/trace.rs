//! What can be read off a solution without a search.

use slidegen_levels::board::{Board, Cell, CellSet, Move};

use crate::climbing::Candidate;

/// Where the pieces go in a solution.
pub(super) struct Trace {
    /// The cells that a moving piece covers at some time.
    pub used: CellSet,
    /// Those that the ruby does.
    pub route: CellSet,
    /// Whether each piece moves.
    pub moves: Vec<bool>,
    /// The moves that leave the ruby farther from its goal, in rows plus columns.
    pub ruby_moves_away: u32,
}

impl Trace {
    pub fn of(level: &Candidate) -> Self {
        Self::along(&level.board, &level.solution)
    }

    pub fn along(board: &Board, solution: &[Move]) -> Self {
        let mut corners: Vec<Cell> = board.pieces.iter().map(|piece| piece.corner).collect();
        let (used, route, moves) =
            (CellSet::default(), CellSet::default(), vec![false; corners.len()]);
        let mut trace = Self { used, route, moves, ruby_moves_away: 0 };
        for Move { piece, path } in solution {
            let Some(index) = board.pieces.iter().position(|it| it.id == *piece) else { continue };
            let (piece, from) = (&board.pieces[index], corners[index]);
            let steps = path.iter().scan(from, |corner, &way| {
                *corner = corner.step(way)?;
                Some(*corner)
            });
            for corner in [from].into_iter().chain(steps) {
                trace.used.insert(piece.shape.at(corner));
                trace.route.insert(piece.shape.at(corner).filter(|_| piece.is_ruby));
                corners[index] = corner;
            }
            trace.moves[index] = true;
            if let Some(goal) = piece.goal.filter(|_| piece.is_ruby) {
                trace.ruby_moves_away +=
                    u32::from(corners[index].distance(goal) > from.distance(goal));
            }
        }
        trace
    }

    /// The indices of the pieces that stay where they are, other than those with goals.
    pub fn idle(&self, board: &Board) -> Vec<usize> {
        let is_idle = |&index: &usize| !self.moves[index] && board.pieces[index].goal.is_none();
        (0..board.pieces.len()).filter(is_idle).collect()
    }

    pub fn pieces_moved(&self) -> usize {
        self.moves.iter().filter(|&&moves| moves).count()
    }

    /// The percentage of so many `cells` that is used, rounded down.
    pub fn used_percent(&self, cells: usize) -> u32 {
        (100 * self.used.len() / cells) as u32
    }
}

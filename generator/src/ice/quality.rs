//! The rule that keeps an ice level free of things that do not matter: without any one of them, its
//! par would be another, or it would have no solution.

use slidegen_levels::board::{Layout, Move};
use slidegen_solver::ice::{Graph, explore, proves_no_dead_end, trial};
use slidegen_solver::{Limit, Limits, Outcome, Stop};

/// The most columns and rows of a board whose rocks and walls must matter too.
const SMALL_SIDE: u8 = 8;

/// Compiling so many cells of a layout takes as long as searching one position.
const CELLS_A_POSITION: u64 = 3;

pub(super) fn is_small(layout: &Layout) -> bool {
    layout.width.max(layout.height) <= SMALL_SIDE
}

/// Something that a layout could do without, by its index in its list.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Piece(usize),
    Rock(usize),
    Wall(usize),
}

impl Part {
    pub fn taken_from(self, layout: &Layout) -> Layout {
        let mut layout = layout.clone();
        match self {
            Self::Piece(index) => drop(layout.pieces.remove(index)),
            Self::Rock(index) => drop(layout.blockers.remove(index)),
            Self::Wall(index) => drop(layout.walls.remove(index)),
        }
        layout
    }
}

/// Runs searches under one limit, and counts their work.
pub(super) struct Checks<'a> {
    pub limits: Limits,
    stop: Stop<'a>,
    /// In the units of a [`Budget`](crate::budget::Budget).
    pub work: u64,
}

impl<'a> Checks<'a> {
    pub fn new(limits: Limits, stop: Stop<'a>) -> Self {
        Self { limits, stop, work: 0 }
    }

    fn pay(&mut self, layout: &Layout, positions: u64) {
        let cells = u64::from(layout.width) * u64::from(layout.height);
        self.work +=
            (positions + 20 + cells / CELLS_A_POSITION) * (layout.pieces.len() as u64 + 1) / 2;
    }

    /// A shortest solution of at most so many moves.
    pub fn solve(&mut self, layout: &Layout, most_moves: u32) -> Outcome<Vec<Move>> {
        let found = trial(layout, most_moves, self.limits, self.stop);
        self.pay(layout, found.positions);
        found.outcome
    }

    pub fn explore(&mut self, layout: &Layout) -> Option<Graph> {
        let graph = explore(layout, &self.limits, self.stop).ok();
        let positions =
            graph.as_ref().map_or(self.limits.max_states.unwrap_or(0), |it| it.size() as u64);
        self.pay(layout, 2 * positions);
        graph
    }

    /// Whether a `layout` of this `par` has the same without a `part`; `None` at the limit.
    pub fn is_spare(&mut self, part: Part, layout: &Layout, par: u32) -> Option<bool> {
        match self.solve(&part.taken_from(layout), par) {
            Outcome::Limit { limit: Limit::States | Limit::Memory | Limit::Stopped, .. } => None,
            outcome => Some(outcome.solved().is_some_and(|moves| moves.len() as u32 == par)),
        }
    }

    /// Whether it is proven without exploring that `layout` has no dead end.
    pub fn settles(&mut self, layout: &Layout) -> bool {
        let (is_proven, positions) = proves_no_dead_end(layout, &self.limits, self.stop);
        self.pay(layout, positions);
        is_proven
    }
}

//! The rules that keep a door level free of things that do not matter.

use slidegen_levels::board::{Board, Layout, Move};
use slidegen_solver::doors::{opening, trial};
use slidegen_solver::{Limit, Limits, Outcome, Stop};

/// How many more pieces can leave before the first detour than the third that a level of medium
/// or above may let go.
pub(super) fn excess_free_pieces(free_pieces: u32, layout: &Layout) -> u32 {
    free_pieces.saturating_sub(layout.coloured().count() as u32 / 3)
}

/// Tells the locks and the colourless pieces that neither raise par nor change the waves in which
/// pieces can first leave.
pub(super) struct Spares<'a> {
    layout: &'a Layout,
    detours: u32,
    limits: Limits,
    stop: Stop<'a>,
    waves: Vec<Vec<usize>>,
    /// That of its searches so far.
    pub work: u64,
}

impl<'a> Spares<'a> {
    /// For a `layout` whose shortest solutions have so many `detours`.
    pub fn new(layout: &'a Layout, detours: u32, limits: Limits, stop: Stop<'a>) -> Self {
        Self { layout, detours, limits, stop, waves: opening(layout), work: 0 }
    }

    /// The indices of the pieces whose locks are spare; `None` if a search met its limit.
    pub fn locks(&mut self) -> Option<Vec<usize>> {
        let locked = (0..).zip(&self.layout.pieces).filter(|it| it.1.locked_until > 0);
        self.among(locked.map(|it| it.0), |layout, index| {
            layout.pieces[index].locked_until = 0;
            usize::MAX
        })
    }

    /// The indices of the colourless pieces that are spare; `None` if a search met its limit.
    pub fn colourless(&mut self) -> Option<Vec<usize>> {
        let colourless = (0..).zip(&self.layout.pieces).filter(|it| it.1.colour.is_none());
        self.among(colourless.map(|it| it.0), |layout, index| {
            layout.pieces.remove(index);
            index
        })
    }

    /// `lift` takes away what is in question, and gives the index from which pieces have moved
    /// down.
    fn among(
        &mut self,
        pieces: impl Iterator<Item = usize>,
        lift: fn(&mut Layout, usize) -> usize,
    ) -> Option<Vec<usize>> {
        let mut spare = Vec::new();
        for index in pieces {
            if (self.stop)() {
                return None;
            }
            let mut without = self.layout.clone();
            let gap = lift(&mut without, index);
            let mut waves = opening(&without);
            waves.iter_mut().flatten().for_each(|piece| *piece += usize::from(*piece >= gap));
            if waves == self.waves && !self.is_shorter(&without)? {
                spare.push(index);
            }
        }
        Some(spare)
    }

    fn is_shorter(&mut self, other: &Layout) -> Option<bool> {
        let Some(fewer) = self.detours.checked_sub(1) else { return Some(false) };
        let found = trial(other, fewer, self.limits, self.stop);
        self.work += found.work;
        match found.outcome {
            Outcome::Limit { limit: Limit::States | Limit::Memory | Limit::Stopped, .. } => None,
            outcome => Some(outcome.solved().is_some()),
        }
    }
}

/// For each move of a legal `solution`, the indices of the doors that it leaves by.
pub(super) fn doors_by_move(board: &Board, solution: &[Move]) -> Vec<Vec<usize>> {
    let play = |board: &mut Board, next: &Move| {
        let used = board.doors_used_by(next);
        *board = board.after(std::slice::from_ref(next)).ok()?;
        Some(used)
    };
    solution.iter().scan(board.clone(), play).collect()
}

/// The indices of the doors that no move leaves by.
pub(super) fn unused_doors(board: &Board, doors_by_move: &[Vec<usize>]) -> Vec<usize> {
    (0..board.doors.len())
        .filter(|door| !doors_by_move.iter().any(|it| it.contains(door)))
        .collect()
}

//! How long to look for a level, counted in work rather than time so that it is the same anywhere.
//!
//! The prices are rough estimates of running time. Changing one changes what a seed gives.

use slidegen_levels::board::{Board, Layout};
use slidegen_solver::blocks::{Bounded, Roaming};
use slidegen_solver::{Stop, has_fast_path};

/// Work done and allowed. One unit is about one position of a small board: some 50 nanoseconds.
pub(crate) struct Budget<'a> {
    spent: u64,
    allowed: u64,
    is_given_up: bool,
    /// Says that the result is no longer wanted. It ends any search, so what is found after
    /// that must be dropped.
    abandoned: Stop<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(allowed: u64, abandoned: Stop<'a>) -> Self {
        Self { spent: 0, allowed, is_given_up: false, abandoned }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self, work: u64) {
        self.spent += work;
    }

    /// Pays for placing one layout.
    pub fn spend_draft(&mut self) {
        self.spend(60);
    }

    /// Pays for a search that found `positions` with this many `pieces`, and for setting it up.
    pub fn spend_search(&mut self, positions: u64, pieces: usize) {
        self.spend((positions + 200) * (pieces as u64 + 6) / 16);
    }

    /// The same on ice, where compiling three cells takes as long as searching a position. Slides that
    /// must be followed over a ground take twice as long.
    pub fn spend_on_ice(&mut self, layout: &Layout, positions: u64) {
        let positions = if layout.has_ground() { 2 * positions } else { positions };
        self.spend(
            (positions + 20 + layout.area() as u64 / 3) * (layout.pieces.len() as u64 + 1) / 2,
        );
    }

    /// Runs the tuned searches of a `board` of blocks, of at most `max_positions` each, and pays for
    /// them. They give nothing if they do not know one of its mechanics.
    pub fn search<T>(
        &mut self,
        board: &Board,
        max_positions: u64,
        search: impl FnOnce(&mut Bounded) -> Option<T>,
    ) -> Option<T> {
        let mut bounded = Bounded::new(max_positions, self.abandoned);
        let found = has_fast_path(board).then(|| search(&mut bounded)).flatten();
        self.spend_search(bounded.counted, board.pieces.len());
        found
    }

    /// The same for searches that prove nothing, by beams of this `width`.
    pub fn roam<T>(
        &mut self,
        board: &Board,
        width: usize,
        search: impl FnOnce(&mut Roaming) -> Option<T>,
    ) -> Option<T> {
        let mut roaming = Roaming::new(width, self.abandoned);
        let found = has_fast_path(board).then(|| search(&mut roaming)).flatten();
        self.spend_search(roaming.counted, board.pieces.len());
        found
    }

    /// A budget for work that is not this one's, but is wanted only as long.
    pub fn unlimited(&self) -> Self {
        Self::new(u64::MAX, self.abandoned)
    }

    /// What to give each search that this pays for.
    pub fn stop(&self) -> Stop<'a> {
        self.abandoned
    }

    pub fn remains(&self) -> bool {
        self.spent < self.allowed && !self.is_given_up && !self.is_abandoned()
    }

    /// Ends a search whose difficulty has proved to be out of reach.
    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    pub fn is_abandoned(&self) -> bool {
        (self.abandoned)()
    }
}

//! How long to look for a level, counted in work rather than time so that it is the same anywhere.
//!
//! The prices are rough estimates of running time. Changing one changes what a seed gives.

use slidegen_levels::board::Board;
use slidegen_solver::Stop;
use slidegen_solver::blocks::Bounded;

/// Work done and allowed. One unit is about one position of a small board: some 50 nanoseconds.
pub(crate) struct Budget<'a> {
    spent: u64,
    allowed: u64,
    /// Says that the result is no longer wanted. It ends any search, so what is found after
    /// that must be dropped.
    abandoned: Stop<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(allowed: u64, abandoned: Stop<'a>) -> Self {
        Self { spent: 0, allowed, abandoned }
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

    /// Runs searches of `board` of at most `max_positions` each, and pays for them.
    pub fn search<T>(
        &mut self,
        board: &Board,
        max_positions: u64,
        search: impl FnOnce(&mut Bounded) -> T,
    ) -> T {
        let mut bounded = Bounded::new(max_positions, self.abandoned);
        let found = search(&mut bounded);
        self.spend_search(bounded.counted, board.pieces.len());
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
        self.spent < self.allowed && !self.is_abandoned()
    }

    pub fn is_abandoned(&self) -> bool {
        (self.abandoned)()
    }
}

//! What a [`Puzzle`](crate::Puzzle) needs of each kind's board. Each kind's `operations` module
//! supplies it.

use crate::blocks::{Metric, Move};
use crate::{Bands, IllegalMove, ReplayError};

/// The methods are those of [`Puzzle`](crate::Puzzle), which documents them.
pub(crate) trait Operations: Sized {
    /// What its variant of [`Solution`](crate::Solution) holds.
    type Solution;

    const HAS_PAR: bool = true;
    /// The ways to count its moves, if there is a choice.
    const METRICS: &[Metric] = &[];

    fn id(&self) -> String;

    fn size(&self) -> (u8, u8);

    fn metric(&self) -> Option<Metric> {
        None
    }

    fn with_metric(self, _metric: Metric) -> Self {
        self
    }

    fn default_bands(&self) -> Option<Bands>;

    fn difficulty(&self, par: u32) -> u32 {
        par
    }

    fn after(&self, played: &[Move]) -> Result<Self, IllegalMove>;

    fn replay(&self, solution: &Self::Solution) -> Result<(), ReplayError>;

    /// The number of moves in `solution`.
    fn length(solution: &Self::Solution) -> usize;
}

//! A sliding-block board, as a [`Puzzle`](crate::Puzzle).

use super::{Board, Metric, Move};
use crate::operations::Operations;
use crate::{Bands, IllegalMove, ReplayError};

impl Operations for Board {
    type Solution = Vec<Move>;

    const METRICS: &[Metric] = Metric::ALL;

    fn id(&self) -> String {
        Board::id(self)
    }

    fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    fn metric(&self) -> Option<Metric> {
        Some(self.metric)
    }

    fn with_metric(self, metric: Metric) -> Self {
        Board::with_metric(self, metric)
    }

    fn default_bands(&self) -> Option<Bands> {
        Some(Bands::of(self.metric))
    }

    fn after(&self, played: &[Move]) -> Result<Self, IllegalMove> {
        Ok(self.clone().with_metric(Metric::Drag).after(played)?.with_metric(self.metric))
    }

    fn replay(&self, solution: &Self::Solution) -> Result<(), ReplayError> {
        Board::replay(self, solution)
    }

    fn length(solution: &Self::Solution) -> usize {
        solution.len()
    }
}

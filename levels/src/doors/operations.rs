//! A door board, as a [`Puzzle`](crate::Puzzle).

use super::Board;
use crate::blocks::{Metric, Move};
use crate::operations::Operations;
use crate::{Bands, IllegalMove, ReplayError};

impl Operations for Board {
    type Solution = Vec<Move>;
    const METRICS: &[Metric] = &[Metric::Slide, Metric::Drag];

    fn id(&self) -> String {
        Board::id(self)
    }

    fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    fn metric(&self) -> Option<Metric> {
        Some(self.metric)
    }

    fn with_metric(mut self, metric: Metric) -> Self {
        if Self::METRICS.contains(&metric) {
            self.0.metric = metric;
        }
        self
    }

    fn default_bands(&self) -> Option<Bands> {
        Some(Bands::of_detours())
    }

    fn difficulty(&self, par: u32) -> u32 {
        self.detours(par)
    }

    fn after(&self, played: &[Move]) -> Result<Self, IllegalMove> {
        self.after_in(Metric::Drag, played)
    }

    fn replay(&self, solution: &Self::Solution) -> Result<(), ReplayError> {
        Board::replay(self, solution)
    }

    fn length(solution: &Self::Solution) -> usize {
        solution.len()
    }
}

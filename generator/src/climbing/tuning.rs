//! The figures by which a kind's climbs are run.

use crate::memory::ChapterMemory;

/// Work is in the units of a [`Budget`](crate::budget::Budget).
pub(crate) struct Tuning {
    /// About the work of finding a level of middling difficulty without the pool.
    pub usual_work: u64,
    /// The work after which a slot takes any difficulty that its chapter allows.
    pub patience: u64,
    /// The work after which a slot gives up.
    pub allowance: u64,
    /// That which it waits at most for a pool that has no layout deep enough.
    pub depth_allowance: u64,
    /// A climb may step down by less than this, to get off a small peak.
    pub max_step_down: usize,
    /// If this is set, a slot's climb lasts for so much work, and without the pool only tries fresh
    /// layouts. That suits a kind that rates every start of a layout at once. Any other keeps to one
    /// layout and its plan, and drifts among equal scores until it stalls.
    pub sampling_work: Option<u64>,
    /// For each unit of work that a slot has waited, the pool that it may use has had this many.
    pub pool_lead: u64,
    /// The steps of a climb that feeds the pool.
    pub pool_steps: u64,
    /// The climbs in an epoch of a hunt, and the steps of each at first and at most.
    pub hunt_climbs: usize,
    pub hunt_steps: (u64, u64),
    /// The changes that keep a level from looking like others from the same layout of the pool.
    pub distinct_changes: u64,
    /// About the bytes of `pack.json` that a board takes, and each move of its solution.
    pub level_bytes: (u64, u64),
    pub memory: ChapterMemory,
}

impl Tuning {
    /// That of a kind that drifts, with so much `patience` and climbs of so many steps in a hunt.
    pub fn drifting(patience: u64, effort: u64, hunt_steps: u64) -> Self {
        Self {
            usual_work: patience / 8,
            patience,
            allowance: 10 * effort * patience,
            depth_allowance: (10 * effort - 4) * patience,
            max_step_down: 0,
            sampling_work: None,
            pool_lead: 1,
            pool_steps: hunt_steps / 4,
            hunt_climbs: 8,
            hunt_steps: (hunt_steps / 8, hunt_steps),
            distinct_changes: hunt_steps / 16,
            level_bytes: (0, 0),
            memory: ChapterMemory::default(),
        }
    }
}

//! What a search reports.

/// The answers of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<S> {
    /// A solution, proven shortest; or a Sudoku's answer, proven to be its only one.
    Solved(S),
    /// A solution that is not proven shortest, so its length is no par; or one of a Sudoku's
    /// several answers.
    Found(S),
    /// Proven to have no solution.
    Unsolvable,
    /// The search stopped before it knew.
    Limit {
        /// No solution has fewer moves than this.
        at_least: u32,
        /// What stopped it.
        limit: Limit,
    },
}

impl<S> Outcome<S> {
    /// The solution, if it is [proven](Self::Solved).
    pub fn solved(self) -> Option<S> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// The same answer, with its solution in another form.
    pub fn map<T>(self, change: impl FnOnce(S) -> T) -> Outcome<T> {
        match self {
            Self::Solved(solution) => Outcome::Solved(change(solution)),
            Self::Found(solution) => Outcome::Found(change(solution)),
            Self::Unsolvable => Outcome::Unsolvable,
            Self::Limit { at_least, limit } => Outcome::Limit { at_least, limit },
        }
    }
}

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// It found as many positions as it may.
    States,
    /// It holds as much memory as it may.
    Memory,
    /// Its watcher told it to stop.
    Stopped,
    /// It did all the work that its algorithm allows, with memory to spare. That can happen under
    /// [`Auto`](crate::Algorithm::Auto) and [`Quick`](crate::Algorithm::Quick).
    Work,
    /// Its time is up.
    Time,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The depth that it is searching. No solution is shorter.
    pub depth: u32,
    /// The positions found so far.
    pub positions: u64,
    /// The bytes that it holds.
    pub memory: u64,
}

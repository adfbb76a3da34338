//! How a job fared with its levels.

/// How a job fared with a level. Each outranks those before it, so that the status of many levels is
/// the `max` of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// All is well.
    Done,
    /// A search reached a limit before it knew.
    Limit,
    /// The answer is no: the level has no solution, or has a fault.
    No,
}

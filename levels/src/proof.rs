//! How much is to be proven of a level.

/// What must be known of a level before it goes into a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// Its solution is a shortest one, and so gives it a par.
    #[default]
    Shortest,
    /// It has a solution. Where a par is out of reach, it gets a [length](crate::Level::length) and
    /// a [lower bound](crate::Level::at_least) instead.
    Solvable,
}

crate::named!(Proof, "proof", { Shortest => "shortest", Solvable => "solvable" });

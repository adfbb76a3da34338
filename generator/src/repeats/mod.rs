//! Finding repeats among levels of every kind, for generating, grading and verifying alike.
//!
//! The `ledger` looks levels up by hashes, which for boards come from their `images`. Only boards
//! that share all that no move changes need a search, to tell whether one can `reach` the other.
//! A level's `looks` say whether it is too like another, and a `memo` is how a pack records one
//! that it must not repeat.

mod block_memo;
mod hash;
mod images;
mod ledger;
pub(crate) mod looks;
pub(crate) mod memo;
mod reach;
#[cfg(test)]
mod tests;

pub use ledger::Ledger;

/// Whether a level repeats one in the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It repeats none.
    Fresh,
    /// It repeats the one that was added with this number, counting from 0.
    Repeats(usize),
    /// It has the same pieces as another, and too many positions to tell.
    Undecided,
}

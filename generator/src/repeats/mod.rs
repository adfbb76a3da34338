//! Finding repeats among levels of every kind, for generating, grading and verifying alike.
//!
//! The `ledger` looks levels up by hashes, which for boards come from their `images`. Only boards
//! that share all that no move changes need a search, to tell whether one can `reach` the other.
//! A level's `looks` say whether it is too like another, and a `memo` is how a pack records one
//! that it must not repeat.
//!
//! A *rerun* is no repeat, but plays much like an earlier level. Their `marks` tell that, and
//! `reruns` looks those up.

mod block_memo;
mod hash;
mod images;
mod ledger;
pub(crate) mod looks;
mod marks;
pub(crate) mod memo;
mod reach;
mod reruns;
#[cfg(test)]
mod tests;

pub use ledger::{Ledger, reruns};
pub use marks::Likeness;
pub(crate) use marks::{Marks, lanes};
pub use reruns::Rerun;
pub(crate) use reruns::Seat;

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

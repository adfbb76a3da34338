//! Generating sliding-block levels.
//!
//! A `family` says what is allowed, and a `draft` places it. One of two strategies, `guided` or
//! `random`, finds a start at a fitting par; `polish` holds it to the `quality` rules; and the
//! `ledger` keeps it from repeating another.

mod climb;
mod draft;
mod family;
mod fingerprint;
mod guided;
mod ledger;
pub(crate) mod memo;
mod polish;
mod quality;
mod random;
mod stalker;

pub(crate) use family::Family;
pub use ledger::{Ledger, Verdict};
pub(crate) use polish::Candidate;
pub use quality::Measures;
pub(crate) use stalker::Stalker;

use crate::Strategy;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::recipe::Chapter;

/// Looks for a level for `slot` until `budget` runs out.
pub(crate) fn find(
    chapter: &Chapter,
    slot: usize,
    dice: Dice,
    budget: &mut Budget,
) -> Option<Candidate> {
    let (family, aim) = (&chapter.family, chapter.aim(slot));
    match chapter.strategy {
        Strategy::Guided => guided::find(family, aim, chapter.patience(), dice, budget),
        Strategy::Random => random::find(family, aim, dice, budget),
    }
}

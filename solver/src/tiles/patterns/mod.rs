//! IDA* under additive pattern databases.
//!
//! The tiles are parted into groups. A group's `table` holds, for every way that its tiles can stand
//! and every region that they leave the blank in, the fewest moves *of those tiles* that bring them
//! home. No move counts in two groups, so the sum over the groups is a lower bound. The search takes
//! the higher of two such sums, from two `partition`s.
//!
//! Knowing the blank's region makes the bound higher, and also makes every move of a group's tile
//! change its count by exactly one. So one bit an entry tells the new count from the old, and the
//! tables of the 15-puzzle stay in the processor's cache.

mod cache;
mod index;
mod partition;
mod search;
mod table;

pub use cache::{Store, use_store};
pub(super) use partition::{MAX_AREA, Partitions};
pub(super) use search::search;

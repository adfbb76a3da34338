//! Searches over door puzzles.
//!
//! A *door move* takes a piece out or takes a layer off it, and every solution has the same number
//! of them. The other moves are *detours*, so the search looks for the fewest of those. After each
//! move it makes the door moves that cannot do harm (`forced`). On most boards that is all of them.
//! Any others are choices that cost nothing.
//!
//! A board is compiled into bitboards (`form`, `gate` and `space`), on which `moves` are listed and
//! made. `search` is A* over the detours, with the positions in `store`. Its lower `bound` finds
//! `stuck` sets of pieces, keeps them as `known_sets`, and asks how few detours can free them all
//! (`hitting`). `route` turns its steps into moves. Where that is too slow, `short` has the quick
//! search see the same steps as a `landscape`, and shortens each `stretch` of what it finds.
//!
//! Cycles and bombs make the order of exits matter, and there are too many orders to try. So such a
//! board is first solved without them, which can only save detours, and `schedule` looks for an
//! order of exits that needs no more. Only if there is none does the search try them all, less those
//! that the `timetable` rules out. They also bring `dead_ends`, which `outlook` counts.
//!
//! A [`trial`] is far too short to be counted by whole layers. Whether it meets its limit, its work,
//! the fewest pieces that it leaves and which shortest solution it gives all depend on the order of
//! the search. So a change to that order, or to the bound, changes what a seed gives.

mod bound;
mod dead_ends;
mod detours;
mod forced;
mod form;
mod gate;
mod hitting;
mod known_sets;
mod landscape;
mod moves;
mod opening;
mod outlook;
mod route;
mod schedule;
mod search;
mod short;
mod solve;
mod space;
mod store;
mod stretch;
mod stuck;
mod timetable;

pub use dead_ends::{DeadEnds, has_dead_ends};
pub use opening::opening;
pub use outlook::{Outlook, outlook};
pub use route::Route;
pub use short::{beam, short_route};
pub use solve::{Trial, solve, solve_watched, trial};

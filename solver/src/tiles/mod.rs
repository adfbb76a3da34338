//! Solving numbered tile puzzles.
//!
//! `solve` picks the search: `astar` for small boards, and for the rest `ida`, guided by
//! `conflicts` or by the tables in `patterns`. `rows` solves any board, but not in the fewest moves,
//! and the quick search tries to beat it on a `landscape`.

mod astar;
mod conflicts;
mod counter;
mod grid;
mod ida;
mod landscape;
mod patterns;
mod rows;
mod solve;

pub use patterns::{Store, use_store};
pub use rows::{Plan, Stage, plan};
pub use solve::{MAX_UNLIMITED_AREA, lower_bound, solve, solve_watched, table_bytes};

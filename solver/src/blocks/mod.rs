//! Searches over sliding-block puzzles.
//!
//! A board is analysed (`analysis`) and compiled into tables (`space`). `expander` lists the moves
//! of a position, and skips those that partial-order reduction makes redundant (`last_move`).
//!
//! `frontier` is the breadth-first search behind `bfs`, `reach` and `cluster`. `astar` searches
//! under the lower bound of `heuristic`. `route` turns the keys that either finds back into moves,
//! and `count` counts the shortest solutions.
//!
//! The tuned constants here trade only time and memory: none changes a par. Check a new value with
//! `cargo bench --bench solver`.

mod analysis;
mod astar;
mod bfs;
mod bounded;
mod bucket;
mod cluster;
mod count;
mod drag;
mod expander;
mod first_steps;
mod frontier;
mod heuristic;
mod last_move;
mod near_goal;
mod placement;
mod reach;
mod route;
mod solve;
mod space;
mod widths;

pub use bounded::Bounded;
pub use cluster::{Cluster, explore};
pub use count::{ShortestSolutions, shortest_solutions};
pub use frontier::Watcher;
pub use reach::{Reach, frozen, reach};
pub use solve::{solve, solve_watched};

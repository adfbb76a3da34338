//! Searches over sliding-block puzzles.
//!
//! A board is surveyed (`census`) and compiled into tables (`space`), on which `mover` lists moves
//! (with `openings` and `drag`), skipping those that a `trail` makes needless.
//! `sweep` runs those breadth-first, for `bfs`, `reach` and `cluster`; `astar` runs them under the
//! bound of `estimate`. `route` turns the keys that either finds back into moves, and `count`
//! counts the shortest solutions.

mod astar;
mod bfs;
mod census;
mod cluster;
mod count;
mod drag;
mod estimate;
mod finish_line;
mod mover;
mod openings;
mod place;
mod reach;
mod route;
mod shard;
mod solve;
mod space;
mod sweep;
mod trail;
mod widths;

pub use cluster::{Cluster, explore};
pub use count::count_shortest;
pub use reach::{Reach, frozen, reach};
pub use solve::{solve, solve_watched};
pub use sweep::Watcher;

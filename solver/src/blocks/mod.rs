//! Searches over sliding-block puzzles.
//!
//! A board is analysed (`analysis`) and compiled into tables (`space`). `expander` lists the moves
//! of a position, and skips those that partial-order reduction makes redundant (`last_move`). A
//! board with few moves in all looks them up in a `move_table` instead.
//!
//! `frontier` is the breadth-first search behind `bfs`, `reach` and `cluster`. It builds one `layer`
//! after another. `bfs` searches `mirrors` only once, and looks ahead under the lower bound of
//! `corridors`. `astar` searches under that of `heuristic`, which is dearer, and the quick search over
//! a `landscape`. `route` turns the keys that they find back into moves, and `count` counts the
//! shortest solutions.
//!
//! The generator asks `bounded` for proofs. Where none fits it asks `roaming`, whose beams go by the
//! cost of `clearing` the ruby's way, and whose solutions are tidied by `playing` them.
//!
//! The tuned constants here trade only time and memory: none changes a par. Check a new value with
//! `cargo bench --bench solver`.

mod analysis;
mod astar;
mod bfs;
mod bounded;
mod clearing;
mod cluster;
mod corridors;
mod count;
mod drag;
mod expander;
mod first_steps;
mod frontier;
mod heuristic;
mod landscape;
mod last_move;
mod layer;
mod mirrors;
mod move_table;
mod near_goal;
mod placement;
mod playing;
mod reach;
mod roaming;
mod route;
mod solve;
mod space;
mod widths;

pub use bounded::Bounded;
pub use cluster::Cluster;
pub use count::{ShortestSolutions, shortest_solutions};
pub use frontier::Watcher;
pub use reach::{Reach, explore, frozen, reach};
pub use roaming::Roaming;
pub use solve::{solve, solve_watched};

//! Searches over door puzzles.
//!
//! A piece that can leave in one move should: taking it off the board can only help the others. So
//! the search makes only *detours*, the moves by which no piece leaves, and after each lets all
//! that can leave do so. Par is the fewest detours plus the coloured pieces.
//!
//! A board is compiled into bitboards (`space`). `search` is A* over the detours, with the
//! positions in `store` and the lower bound of `stuck`. `route` turns its detours into moves. The
//! quick search sees the same detours as a `landscape`.
//!
//! A [`trial`] is far too short to be counted by whole layers. Whether it meets its limit, its work,
//! the fewest pieces that it leaves and which shortest solution it gives all depend on the order of
//! the search. So a change to that order, or to the bound, changes what a seed gives.

mod landscape;
mod route;
mod search;
mod solve;
mod space;
mod store;
mod stuck;

pub use route::Route;
pub use solve::{Trial, opening, solve, solve_watched, trial};

//! Searches over ice puzzles, whose moves cannot be undone.
//!
//! A layout is compiled into tables of where each piece stops (`space`, from the `floor`), which
//! give its `moves`. `search` is A* under the lower `bound`, and keeps only positions; `grouped`
//! is the same search where all pieces but one are stoppers, a set of positions at a time. A `graph`
//! keeps the moves between them too, and searches those backwards for every position's par and for
//! the dead ends. Where a board has too many positions for that, `settling` may still prove that it
//! has no dead end. A `census` goes backwards from every won position of a small floor.
//!
//! Where the floor has more than rocks, walls and holes, its `ground` gives the moves in place of those
//! tables. The searches are the same.
//!
//! The quick search sees a puzzle as a `landscape`.
//!
//! What the generator asks for is counted by whole layers, and chosen by where the pieces stand. So
//! the order of a search may change without changing what a seed gives, though the bound may not.

mod bound;
mod census;
mod floor;
mod graph;
mod ground;
mod group_table;
mod grouped;
mod landscape;
mod moves;
mod numbering;
mod position;
mod search;
mod settling;
mod solve;
mod space;

pub use census::Census;
pub use graph::{Graph, Outlook, Pars, explore};
pub use settling::proves_no_dead_end;
pub use solve::{Trial, beam, first_solution, solve, solve_watched, trial};

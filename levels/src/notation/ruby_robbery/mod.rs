//! The levels file of the Flutter game Ruby Robbery: a JSON list of levels like this one.
//!
//! ```json
//! {"id": "1", "name_key": "First", "dimension": 2, "goal": {"x": 1, "y": 0},
//!  "tiles": [{"id": "r", "type": "ruby", "current_positions": [{"x": 0, "y": 0}]}],
//!  "has_pearls": false, "has_opals": false, "unlocked": true, "difficulty": 0,
//!  "ruby_reward": 5, "ruby_repeat": 1, "ruby_cost": 0}
//! ```
//!
//! What is not the puzzle is kept under the level's `extra`, and written back from there.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub(super) use read::{likeness, read};
pub use write::{caveats, write_all};

/// The key, in `extra`, of the blockers that the game draws as pearls.
const PEARLS: &str = "pearls";

/// The keys that the puzzle and the id stand for.
const PUZZLE_KEYS: &[&str] = &["id", "dimension", "goal", "tiles"];

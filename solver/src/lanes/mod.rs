//! Rating layouts whose pieces all keep to their lanes, as in Rush Hour, for the generator.
//!
//! The pieces of a `lane` never pass each other, so it has only a few *arrangements*. Those are
//! numbered, and a `table` gives all of a lane's moves in one look-up. A `grid` is what each lane holds.
//! Nothing is compiled for it, so a `rater` can search thousands a second, one `layer` after another.
//!
//! A rating is no proof: a level that comes of one is searched again by the solver of blocks.

mod grid;
mod lane;
mod layer;
mod rater;
mod table;

pub use grid::{Grid, LaneId};
pub use lane::{Lane, MAX_LANE};
pub use rater::{Rater, Rating};
pub use table::Tables;

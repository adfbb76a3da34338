//! The art of each mechanic. `layers` says in which order it is drawn.

pub mod arrows;
pub mod axes;
pub mod blockers;
pub mod bombs;
pub mod coins;
pub mod colours;
pub mod crates;
pub mod cycles;
pub mod doors;
pub mod exit;
pub mod gates;
pub mod goals;
pub mod hidden;
pub mod holes;
pub mod joined;
pub mod keys;
pub mod layers;
pub mod locks;
pub mod paint;
pub mod portals;
pub mod rough;
pub mod star_pieces;
pub mod walls;
pub mod wrap;

//! The art of each mechanic. `layers` says in which order it is drawn.

pub mod axes;
pub mod blockers;
pub mod colours;
pub mod doors;
pub mod exit;
pub mod gates;
pub mod goals;
pub mod holes;
pub mod locks;
pub mod walls;

//! Seeded properties that hold for every notation.

mod mutation;
mod outline;
mod random;
mod round_trip;

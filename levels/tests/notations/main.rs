//! Seeded properties that hold for every notation.

mod formats;
mod mutation;
mod outline;
mod random;
mod round_trip;

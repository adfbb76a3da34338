//! The tile solver against a plain walk over every board, and its searches against each other.

mod limits;
mod plain;
#[path = "../shared/quick.rs"]
mod quick;
mod rows;
mod shortest;

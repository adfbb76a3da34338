//! The door solver, held to the plain rules and to known answers.

mod agreement;
mod known;
mod mechanics;
mod plain;
#[path = "../shared/quick.rs"]
mod quick;
mod random;

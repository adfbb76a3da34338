//! The fast searches, held to the plain rules and to known answers.

mod agreement;
mod known;
mod lanes;
mod limits;
mod plain;
#[path = "../shared/quick.rs"]
mod quick;
mod random;

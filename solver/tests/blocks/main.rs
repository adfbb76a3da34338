//! The fast searches, held to the plain rules and to known answers.

mod agreement;
mod known;
mod limits;
mod plain;
mod random;

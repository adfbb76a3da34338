//! Generating ice levels.
//!
//! A `family` says what is allowed, and a `plan` what one level is to have. A `survey` explores a
//! draft, and moves its pieces to the start whose par is nearest to what is wanted. A `climb` keeps
//! the changes that bring it no farther from that, until every piece matters. The rocks and walls
//! that do not are then taken away (`quality`).

mod census;
mod climb;
mod family;
mod measures;
mod operations;
mod plan;
mod quality;
mod survey;
mod variants;

pub(crate) use measures::measure;
pub(crate) use operations::Ice;

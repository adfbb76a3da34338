//! Generating ice levels.
//!
//! A `family` says what is allowed, and a `draft` is one layout of it that can be changed at
//! random. A `survey` explores a draft, and moves its pieces to the start whose par is nearest to
//! what is wanted. A `climb` keeps the changes that bring it no farther from that, until every
//! piece matters. The rocks and walls that do not are then taken away (`quality`).

mod climb;
mod draft;
mod family;
mod maker;
mod measures;
mod operations;
mod quality;
mod survey;
mod template;
mod variants;

pub use measures::Measures;
pub(crate) use operations::Ice;

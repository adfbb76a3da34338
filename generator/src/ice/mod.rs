//! Generating ice levels.
//!
//! A `family` says what is allowed, and a `plan` what one level is to have. `placing` gives a draft
//! its pieces. A `survey` explores the draft, and moves them to the start whose par is nearest to what
//! is wanted. A `climb` keeps the changes that bring it no farther from that, until every piece
//! matters. The rocks and walls that do not are then taken away (`quality`), and what is left should
//! be `spread` over the board. Where the recipe allows it, a draft whose par is out of reach is rated
//! by its `lengths`.
//!
//! Things on the `ground` must matter too, and the solution's `route` must meet them. A `maze` asks more
//! of that route.

mod census;
mod climb;
mod family;
mod ground;
mod lengths;
mod maze;
mod measures;
mod operations;
mod placing;
mod plan;
mod quality;
mod route;
mod spread;
mod survey;
mod variants;

pub(crate) use measures::{measure, measure_solution};
pub(crate) use operations::Ice;

//! Generating sliding-block levels.
//!
//! A `family` says what is allowed, with its usual `blockers` and any `symmetric` start, and a
//! `draft` places it. A `guided` search follows a slot's `preferences`: it either `grow`s a level,
//! or `climb`s to one. `repair` then holds that to the quality rules, and may add `decoys`.
//!
//! A small family's levels come from its `atlas` instead, where that has one, and those of Rush Hour
//! and its like from a search over `lanes`. Both are `shared` between chapters. Where a recipe does without a proof that is out of reach, a slot may `lengthen` a level, and `lengths` says what
//! is known of that.

mod advice;
mod atlas;
mod blockers;
mod climb;
mod decoys;
mod draft;
mod family;
mod feasibility;
mod grow;
mod guided;
mod lanes;
mod lengthen;
mod lengths;
mod measures;
mod operations;
mod preferences;
mod repair;
mod required;
mod ruby;
mod shared;
mod symmetric;
mod trace;
mod variants;

pub(crate) use measures::{measure, measure_solution};
pub(crate) use operations::Blocks;

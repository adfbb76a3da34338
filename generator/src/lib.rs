//! Recipes in, levels out.
//!
//! One recipe and generator [`VERSION`] give the same levels on any machine and any number of
//! threads: every slot has its own stream of random numbers, and budgets count work, not time.
//!
//! This crate is internal to slidegen. The `slidegen` crate is the promised API.

mod advice;
mod arrange;
mod batch;
mod blocks;
mod budget;
mod climbing;
mod control;
mod dice;
mod doors;
mod editor;
mod handwork;
mod hunt;
mod ice;
mod jobs;
mod kinds;
mod layouts;
mod lessons;
mod lone_level;
mod lookahead;
mod maker;
mod measures;
mod mechanics;
mod memory;
mod message;
mod misses;
mod mixed;
mod operations;
mod pack_size;
mod recipe;
mod repeats;
mod reusable;
mod rounds;
mod searches;
mod seating;
mod shards;
mod shortfall;
mod slots;
mod sudoku;
mod tiles;
mod variants;

pub use advice::Remedy;
pub use control::{Control, Phase, SearchWatcher};
pub use editor::{Editor, Refusal, retired_levels};
pub use handwork::{Baseline, handwork, keep_labels};
pub use hunt::{Hunt, Record};
pub use jobs::{extend, generate};
pub use kinds::{measure, measure_solution};
pub use lone_level::lone_level;
pub use measures::Measures;
pub use mechanics::spare_measures;
pub use memory::MemoryNeed;
pub use message::{Message, Spelling};
pub use recipe::{
    Drawing, Flag, GoalArea, Key, MAX_LEVELS, OneOf, Order, Preset, Recipe, RecipeError,
    RecipeFile, Repeats, Requirements, Schedule, Scoring, Settings, ShapeRule, Shard, Size, Span,
    Standard, Strategy, Symmetry, Target, Template, Thumbnails, Topic, VERSION,
};
pub use repeats::{Ledger, Likeness, Rerun, Verdict, reruns};
pub use shards::Shards;
pub use shortfall::{Generated, Shortfall};
pub use variants::settings_for_variants;

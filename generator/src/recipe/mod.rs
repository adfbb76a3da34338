//! Recipes: what a user asks for, checked, and as a pack records it.

mod batch;
mod chapter;
mod error;
mod record;
mod settings;
mod standard;
mod values;

pub(crate) use batch::{Batch, Origin};
pub use chapter::MAX_LEVELS;
pub(crate) use chapter::{Aim, Chapter};
pub use error::RecipeError;
pub(crate) use error::require;
pub use record::{Recipe, VERSION};
pub use settings::{Preset, Repeats, Settings, ShapeRule, Strategy};
pub use standard::Standard;
pub use values::{Drawing, GoalArea, Shard, Size, Span};

//! Recipes: what a user asks for, checked, and as a pack records it.

mod chapter;
mod error;
mod record;
mod settings;
mod values;

pub use chapter::MAX_LEVELS;
pub(crate) use chapter::{Aim, Chapter};
pub use error::RecipeError;
pub(crate) use error::require;
pub(crate) use record::{Batch, Origin};
pub use record::{Recipe, VERSION};
pub use settings::{Preset, Repeats, Settings, ShapeRule, Strategy};
pub use values::{Drawing, GoalArea, Shard, Size, Span};

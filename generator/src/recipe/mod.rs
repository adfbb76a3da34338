//! Recipes: what a user asks for, checked, and as a pack records it.

mod batch;
mod calendar;
mod chapter;
mod edit_record;
mod error;
mod fences;
mod file;
mod foreign;
mod lenient;
mod lookup;
mod order;
mod pars;
mod record;
mod requirements;
mod settings;
mod standard;

mod symmetry;
mod target;
mod template;
mod thumbnails;
mod values;
pub(crate) mod versions;

pub(crate) use batch::{Batch, Origin};
pub(crate) use chapter::Chapter;
pub use chapter::MAX_LEVELS;
pub(crate) use edit_record::EditRecord;
pub use error::RecipeError;
pub(crate) use error::require;
pub use file::RecipeFile;
pub(crate) use lookup::ChapterLookup;
pub use order::Order;
pub(crate) use order::Plan;
pub(crate) use pars::{Aim, Pars};
pub use record::Recipe;
pub use requirements::Requirements;
pub use settings::{Preset, Repeats, Settings, ShapeRule, Strategy};
pub use standard::Standard;
pub use symmetry::Symmetry;
pub use target::Target;
pub use template::Template;
pub(crate) use template::labels_beside;
pub use thumbnails::Thumbnails;
pub use values::{Drawing, GoalArea, Shard, Size, Span};
pub use versions::VERSION;

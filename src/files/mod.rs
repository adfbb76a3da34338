//! Reading and writing files.

mod destination;
mod lock;
mod names;
mod replace;
mod source;
mod within;
mod written;

pub use destination::Destination;
pub(crate) use destination::{Claim, create_folder, is_foreign_picture, is_our_picture};
pub(crate) use lock::Lock;
pub(crate) use names::{file_names, safe_name};
pub(crate) use replace::{Replacement, rename};
pub use source::Source;
pub(crate) use source::warnings;
pub(crate) use within::within;
pub(crate) use written::Written;

/// The file of a pack's folder that holds the levels.
pub(crate) const PACK_FILE: &str = "pack.json";

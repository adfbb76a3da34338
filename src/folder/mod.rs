//! The jobs that keep a pack in a folder: `pack.json`, and `thumbnails/<id>.png`.
//!
//! Each locks the folder and checks it before any work. A kill or a full disk leaves the old pack
//! or the new, and what has been done to a pack by hand, even during the job, is kept.
//!
//! ```
//! use slidegen::recipe::{Request, Settings};
//! use slidegen::{Control, Destination, Edit, folder};
//! # let scratch = tempfile::tempdir()?;
//! # let path = scratch.path().join("my-pack");
//!
//! let (destination, control) = (Destination::new(&path), Control::default());
//! let request = Request::new(&Settings::from_toml("size = '4x4'\ncount = 2")?, "any seed")?;
//! let made = folder::generate(&request, &destination, &control)?.pack;
//! assert!(path.join(made.levels[1].thumbnail.as_ref().unwrap()).is_file());
//!
//! let harder = Settings::from_toml("count = 1\npar = 20")?;
//! let saved = folder::extend(&destination, &harder, &[], "any seed", &control)?;
//! assert_eq!((saved.added, saved.pack.levels[2].par), (1, Some(20)));
//!
//! assert_eq!(folder::edit(&destination, &Edit::remove("1..2"), &control)?.pack.levels.len(), 1);
//! assert_eq!(folder::undo(&destination, &control)?.levels, saved.pack.levels);
//! assert_eq!(folder::to_redo(&destination).as_deref(), Some("removing 2 levels"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checksum;
mod edit;
mod extend;
mod generate;
mod history;
mod hunt;
mod merge;
mod replace;
mod store;
mod stored;
#[cfg(test)]
mod tests;
pub(crate) mod thumbnails;

pub(crate) use edit::save_edit;
pub use edit::{edit, redo, to_redo, to_undo, undo};
pub use extend::extend;
pub use generate::generate;
pub(crate) use history::Way;
pub use hunt::{Hunted, hunt};
pub use merge::merge;
pub(crate) use store::Folder;
pub(crate) use stored::Stored;

use crate::{Pack, Shortfall};

/// What came of a job that makes levels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Saved {
    /// The pack, as the folder now holds it unless it [is withheld](Self::is_withheld).
    pub pack: Pack,
    /// What could not be made.
    pub shortfalls: Vec<Shortfall>,
    /// How many of its levels are new.
    pub added: usize,
    /// Whether anything was written.
    pub is_changed: bool,
    /// Whether the folder was left as it was, since what it holds is complete and this is not.
    pub is_withheld: bool,
}

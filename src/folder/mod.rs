//! The jobs that keep a pack in a folder: `pack.json`, and `thumbnails/<id>.png`.
//!
//! Each locks the folder and checks it before any work. A kill or a full disk leaves the old pack
//! or the new, and what has been done to a pack by hand, even during the job, is kept.

mod checksum;
mod edit;
mod extend;
mod generate;
mod handwork;
mod hunt;
mod merge;
mod replace;
mod store;
#[cfg(test)]
mod tests;
pub(crate) mod thumbnails;
mod undo;
mod version;

pub(crate) use edit::edit_locked;
pub use edit::{edit, undo};
pub use extend::extend;
pub use generate::generate;
pub use hunt::{Hunted, hunt};
pub use merge::merge;
pub(crate) use store::Folder;
pub(crate) use version::Version;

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

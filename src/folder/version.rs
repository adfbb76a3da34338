//! Telling whether a folder's `pack.json` is still the one that was read.

use std::fmt;
use std::path::Path;

use super::checksum::{Checksum, checksum};
use super::undo::Snapshots;
use crate::error::{Result, bail};
use crate::files::PACK_FILE;

/// Stands for the bytes of a `pack.json`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Version(Checksum);

impl Version {
    /// That of the pack now in `folder`.
    pub fn of(folder: &Path) -> Result<Self> {
        let file = folder.join(PACK_FILE);
        let Some(checksum) = checksum(&file) else { bail!("cannot read {}", file.display()) };
        Ok(Self(checksum))
    }

    /// Whether an edit gave this version, and `folder` has what it takes to undo that.
    pub fn is_undoable(self, folder: &Path) -> bool {
        Snapshots::of(folder).find(self.0).is_some()
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (length, crc) = self.0;
        write!(f, "{length}-{crc:08x}")
    }
}

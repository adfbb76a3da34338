//! What it takes to undo each of the last edits: `pack.json` as it was, and the thumbnails that
//! went.
//!
//! Each *snapshot* is a folder, named for its turn and for the checksum of the `pack.json` that its
//! edit wrote. So it is only ever used on that very file, and one that a killed edit left is
//! harmless.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::checksum::Checksum;
use crate::files::{PACK_FILE, rename};

const FOLDER: &str = ".slidegen-undo";
/// The oldest snapshots go when there are more than this many, or their packs have more bytes.
const MAX_SNAPSHOTS: usize = 100;
const MAX_BYTES: u64 = 100_000_000;

impl Checksum {
    /// Whether an edit gave the pack with this checksum, and `folder` has what it takes to undo that.
    pub fn is_undoable(self, folder: &Path) -> bool {
        Snapshots::of(folder).find(self).is_some()
    }
}

/// The snapshots of one pack's folder.
pub(super) struct Snapshots {
    folder: PathBuf,
    /// The turn and the name of each, the newest first.
    names: Vec<(u64, String)>,
}

impl Snapshots {
    pub fn of(pack_folder: &Path) -> Self {
        let folder = pack_folder.join(FOLDER);
        let named = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.ok().filter(|it| it.file_type().is_ok_and(|it| it.is_dir()))?;
            let name = entry.file_name().into_string().ok()?;
            Some((name.split_once('-')?.0.parse().ok()?, name))
        };
        // A link would lead the removals out of the pack's folder.
        let entries = (!folder.is_symlink()).then(|| fs::read_dir(&folder).ok()).flatten();
        let mut names = Vec::from_iter(entries.into_iter().flatten().filter_map(named));
        names.sort_unstable_by(|a, b| b.cmp(a));
        Self { folder, names }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// Moves the finished `snapshot` in, to undo the edit that gives a pack with this checksum.
    pub fn add(&self, snapshot: &Path, after: Checksum) -> io::Result<()> {
        if self.folder.is_symlink() {
            fs::remove_file(&self.folder)?;
        }
        fs::create_dir_all(&self.folder)?;
        let turn = self.names.first().map_or(1, |(turn, _)| turn.saturating_add(1));
        rename(snapshot, &self.folder.join(format!("{turn}-{after}")))
    }

    /// The snapshot that undoes the edit which gave a pack with this checksum.
    pub fn find(&self, pack: Checksum) -> Option<PathBuf> {
        Some(self.folder.join(&self.names[self.position(pack)?].1))
    }

    /// Removes those that are too old, and those that do not lead back from this `pack`.
    pub fn prune(&self, pack: Option<Checksum>) {
        let first = pack.and_then(|pack| self.position(pack)).unwrap_or(self.names.len());
        let mut bytes = 0;
        for (index, (_, name)) in self.names.iter().enumerate() {
            let path = self.folder.join(name);
            if index < first || index - first >= MAX_SNAPSHOTS || bytes > MAX_BYTES {
                let _ = fs::remove_dir_all(path);
            } else {
                bytes += path.join(PACK_FILE).metadata().map_or(0, |file| file.len());
            }
        }
        // Fails unless it is empty.
        let _ = fs::remove_dir(&self.folder);
    }

    fn position(&self, pack: Checksum) -> Option<usize> {
        self.names.iter().position(|(_, name)| name.ends_with(&format!("-{pack}")))
    }
}

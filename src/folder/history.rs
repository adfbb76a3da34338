//! What it takes to undo each of the last edits, and to redo those that were undone: `pack.json` as
//! it was, and the thumbnails that went.
//!
//! Each *snapshot* is a folder, named for its way, its turn, and the checksum of the `pack.json` that
//! it leads away from. So it is only ever used on that very file, and one that a killed edit left is
//! harmless.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::checksum::Checksum;
use crate::files::{PACK_FILE, rename};

const FOLDER: &str = ".slidegen-undo";
/// The file in a snapshot that says what its edit did.
const LABEL: &str = "edit.txt";
const MAX_LABEL_BYTES: u64 = 1000;
/// The oldest snapshots go when there are more than this many, or their packs have more bytes.
const MAX_SNAPSHOTS: usize = 100;
const MAX_BYTES: u64 = 100_000_000;

/// The two ways through a pack's edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Undo,
    Redo,
}

impl Way {
    pub fn opposite(self) -> Self {
        if self == Self::Undo { Self::Redo } else { Self::Undo }
    }

    pub fn verb(self) -> &'static str {
        if self == Self::Undo { "undo" } else { "redo" }
    }

    /// The edit that lies this way from the `pack` in `folder`, as in `removing level 3`.
    pub fn next(self, folder: &Path, pack: Checksum) -> Option<String> {
        Snapshots::of(folder, self).find(pack).map(|snapshot| label(&snapshot))
    }

    /// What the names of its snapshots start with.
    fn prefix(self) -> &'static str {
        if self == Self::Undo { "" } else { "redo-" }
    }
}

/// What the edit of a `snapshot` did.
pub(super) fn label(snapshot: &Path) -> String {
    let (path, mut label) = (snapshot.join(LABEL), String::new());
    // Through a link it could be any file, and to open a pipe would wait for ever.
    if path.symlink_metadata().is_ok_and(|it| it.is_file()) {
        let _ =
            fs::File::open(path).and_then(|it| it.take(MAX_LABEL_BYTES).read_to_string(&mut label));
    }
    if label.is_empty() { "an edit".into() } else { label }
}

/// The snapshots of one pack's folder that lead one way.
pub(super) struct Snapshots {
    folder: PathBuf,
    way: Way,
    /// The turn and the name of each, the newest first.
    names: Vec<(u64, String)>,
}

impl Snapshots {
    pub fn of(pack_folder: &Path, way: Way) -> Self {
        let folder = pack_folder.join(FOLDER);
        let named = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.ok().filter(|it| it.file_type().is_ok_and(|it| it.is_dir()))?;
            let name = entry.file_name().into_string().ok()?;
            Some((name.strip_prefix(way.prefix())?.split_once('-')?.0.parse().ok()?, name))
        };
        // A link would lead the removals out of the pack's folder.
        let entries = (!folder.is_symlink()).then(|| fs::read_dir(&folder).ok()).flatten();
        let mut names = Vec::from_iter(entries.into_iter().flatten().filter_map(named));
        names.sort_unstable_by(|a, b| b.cmp(a));
        Self { folder, way, names }
    }

    /// Removes those of either way that are too old, or that do not lead from this `pack`.
    pub fn prune_all(pack_folder: &Path, pack: Option<Checksum>) {
        [Way::Undo, Way::Redo].into_iter().for_each(|way| Self::of(pack_folder, way).prune(pack));
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// Moves the finished `snapshot` in, to lead `from` a pack with this checksum, over the edit with
    /// this `label`.
    pub fn add(&self, snapshot: &Path, from: Checksum, label: &str) -> io::Result<()> {
        fs::write(snapshot.join(LABEL), label)?;
        if self.folder.is_symlink() {
            fs::remove_file(&self.folder)?;
        }
        fs::create_dir_all(&self.folder)?;
        let turn = self.names.first().map_or(1, |(turn, _)| turn.saturating_add(1));
        rename(snapshot, &self.folder.join(format!("{}{turn}-{from}", self.way.prefix())))
    }

    /// The snapshot that leads from a pack with this checksum.
    pub fn find(&self, pack: Checksum) -> Option<PathBuf> {
        Some(self.folder.join(&self.names[self.position(pack)?].1))
    }

    fn prune(&self, pack: Option<Checksum>) {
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

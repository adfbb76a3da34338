//! Keeping the tile solver's tables in a folder, from one process to the next.
//!
//! A file is a table's bytes and then a CRC-32 of its name and those bytes, so a file under another
//! table's name fails too. It is written beside its place and renamed, so that readers and other
//! writers need no lock.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use slidegen_solver::tiles::{Store, use_store};

/// Keeps the tables that solve large tile puzzles in `folder`, so that they are built only once.
///
/// Without this, each process builds those it needs in memory, and touches no file. A damaged table
/// is built again, and a folder that cannot be written only costs time. Only the first call counts.
pub fn cache_tables_in(folder: impl Into<PathBuf>) {
    cache_tables_watched(Some(folder.into()), Silent);
}

/// As [`cache_tables_in`], with a `watcher`, who hears of building even where there is no `folder`.
pub fn cache_tables_watched(folder: Option<PathBuf>, watcher: impl TableWatcher + 'static) {
    use_store(Cache { folder: folder.map(TableFolder), watcher });
}

/// Hears of the tables of the tile solver, which can take seconds to build.
pub trait TableWatcher: Send + Sync {
    /// A table is to be built. What this returns is told how many thousandths are done, and is
    /// dropped at the end.
    fn building(&self) -> Box<dyn Fn(u32) + '_> {
        Box::new(|_| {})
    }

    /// A table was not kept, because of this error or else for want of a folder.
    fn not_kept(&self, _cause: Option<io::Error>) {}
}

struct Silent;

impl TableWatcher for Silent {}

struct Cache<W> {
    folder: Option<TableFolder>,
    watcher: W,
}

struct TableFolder(PathBuf);

impl TableFolder {
    /// Whether `bytes` now hold what was written under `name`.
    fn read(&self, name: &str, bytes: &mut [u8]) -> io::Result<bool> {
        let (path, mut stored) = (self.0.join(name), [0; 4]);
        if fs::metadata(&path)?.len() != (bytes.len() + stored.len()) as u64 {
            return Ok(false);
        }
        let mut file = File::open(path)?;
        file.read_exact(bytes)?;
        file.read_exact(&mut stored)?;
        Ok(stored == checksum(name, bytes))
    }

    /// Nothing is synced, since the checksum finds a file that a power cut has spoilt.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // Unlike a temporary file's, these permissions let users share a cache.
        let mut draft = (tempfile::Builder::new().prefix(".draft-"))
            .make_in(&self.0, |path| File::create_new(path))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file_mut().write_all(&checksum(name, bytes))?;
        Ok(draft.into_temp_path().persist(self.0.join(name))?)
    }
}

impl<W: TableWatcher> Store for Cache<W> {
    fn load(&self, name: &str, bytes: &mut [u8]) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.read(name, bytes).unwrap_or(false))
    }

    fn save(&self, name: &str, bytes: &[u8]) {
        match self.folder.as_ref().map(|folder| folder.write(name, bytes)) {
            Some(Ok(())) => {}
            failure => self.watcher.not_kept(failure.and_then(Result::err)),
        }
    }

    fn building(&self) -> Box<dyn Fn(u32) + '_> {
        self.watcher.building()
    }
}

fn checksum(name: &str, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_loads_only_under_its_own_name_and_size() {
        let scratch = tempfile::tempdir().unwrap();
        let (path, mut bytes) = (scratch.path().join("new"), [0; 5]);
        let folder = Cache { folder: Some(TableFolder(path.clone())), watcher: Silent };
        assert!(!folder.load("a", &mut bytes));
        folder.save("a", b"table");
        assert!(folder.load("a", &mut bytes) && bytes == *b"table");
        assert!(!folder.load("a", &mut [0; 4]));
        fs::rename(path.join("a"), path.join("b")).unwrap();
        assert!(!folder.load("b", &mut bytes));
    }
}

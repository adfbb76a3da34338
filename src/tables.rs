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
    use_store(TableFolder(folder.into()));
}

/// A folder of tables.
pub struct TableFolder(pub PathBuf);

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
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        // Unlike a temporary file's, these permissions let users share a cache.
        let mut draft = (tempfile::Builder::new().prefix(".draft-"))
            .make_in(&self.0, |path| File::create_new(path))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file_mut().write_all(&checksum(name, bytes))?;
        Ok(draft.into_temp_path().persist(self.0.join(name))?)
    }
}

impl Store for TableFolder {
    fn load(&self, name: &str, bytes: &mut [u8]) -> bool {
        self.read(name, bytes).unwrap_or(false)
    }

    fn save(&self, name: &str, bytes: &[u8]) {
        let _ = self.write(name, bytes);
    }

    fn building(&self) -> Box<dyn Fn(u32) + '_> {
        Box::new(|_| {})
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
        let folder = TableFolder(path.clone());
        assert!(!folder.load("a", &mut bytes));
        folder.save("a", b"table");
        assert!(folder.load("a", &mut bytes) && bytes == *b"table");
        assert!(!folder.load("a", &mut [0; 4]));
        fs::rename(path.join("a"), path.join("b")).unwrap();
        assert!(!folder.load("b", &mut bytes));
    }
}

//! Telling slidegen's own output from a file that a person wrote or changed.
//!
//! A picture carries a signature. Most text formats have no room for one, so the checksum of each
//! other file goes into a record. That lies beside the destination and never within it, since a
//! game may load every file of an exported folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::destination::has_content;
use super::replace::{follow_links, parent};
use super::{Claim, Destination, is_our_picture};
use crate::Control;
use crate::error::{Context, Result, message};

const RECORD: &str = ".slidegen-written";

/// The checksum of each file, by its path from the record's folder.
type Checksums = BTreeMap<String, String>;

/// What earlier jobs wrote to a destination.
pub(crate) struct Written<'a> {
    destination: &'a Destination,
    /// The destination's path without links, so that every way to name it finds the same record.
    real: PathBuf,
    checksums: Checksums,
}

impl<'a> Written<'a> {
    /// Reads the record. One that is missing or damaged vouches for no file.
    pub fn to(destination: &'a Destination) -> Self {
        let path = &destination.path;
        let real = fs::canonicalize(path).unwrap_or_else(|_| follow_links(path));
        let record = parent(&real).join(RECORD);
        let read = |mut file: File| file.lock_shared().and_then(|()| read_record(&mut file));
        let checksums = record.is_file().then(|| File::open(&record).and_then(read).ok());
        Self { destination, real, checksums: checksums.flatten().unwrap_or_default() }
    }

    /// Whether the file at `path` is still as slidegen wrote it.
    pub fn is_untouched(&self, path: &Path) -> bool {
        let recorded = self.checksums.get(&self.key(path));
        recorded.is_some_and(|sum| has_checksum(path, sum)) || is_our_picture(path)
    }

    /// Whether slidegen wrote a file at `path`, changed since or not.
    pub fn knows(&self, path: &Path) -> bool {
        self.checksums.contains_key(&self.key(path))
    }

    /// Whether to put `new` at `path` would lose something that a person wrote or changed.
    pub fn would_lose(&self, path: &Path, new: &[u8]) -> bool {
        has_content(path) && !self.is_untouched(path) && !has_checksum(path, &checksum(new))
    }

    /// Refuses, unless the destination has `force`, to lose anything by putting `new` at `path`.
    pub fn allow(&self, path: &Path, new: &[u8]) -> Result<()> {
        self.destination.allow(self.would_lose(path, new).then(|| self.obstacle(path)))
    }

    /// Writes all of `files`, or none if one is not [allowed](Self::allow).
    pub fn write_all(&self, files: &[(&Claim, &[u8])]) -> Result<()> {
        let refusal = files.par_iter().find_map_first(|it| self.allow(&it.0.path, it.1).err());
        refusal.map_or(Ok(()), Err)?;
        files
            .par_iter()
            .find_map_first(|(claim, bytes)| claim.write(bytes).err())
            .map_or(Ok(()), Err)
    }

    /// Removes a `file` that an earlier export left, or else warns that it stays.
    pub fn clear(&self, file: &Path, may_go: bool, control: &Control) -> Result<()> {
        if may_go {
            return fs::remove_file(file).context(format_args!("cannot remove {}", file.display()));
        }
        let obstacle = self.obstacle(file);
        control.warn(format_args!("{obstacle}; it stays, though it is not of this export"));
        Ok(())
    }

    /// Why the file at `path`, which is not untouched, is in the way.
    pub fn obstacle(&self, path: &Path) -> String {
        let name = path.display();
        if self.knows(path) {
            format!("{name} has been changed since slidegen wrote it")
        } else {
            format!("{name} is there, and slidegen did not write it or has no record of it")
        }
    }

    /// Records the content that `files` were just given. They are whole even if that fails, so a
    /// failure is only a warning.
    pub fn note<'f>(
        &self,
        files: impl IntoIterator<Item = (&'f Path, &'f [u8])>,
        control: &Control,
    ) {
        // A device or a pipe keeps nothing.
        let files = files.into_iter().filter(|(path, _)| path.is_file());
        let new: Checksums = files.map(|(path, new)| (self.key(path), checksum(new))).collect();
        let record = parent(&self.real).join(RECORD);
        if !new.is_empty()
            && let Err(error) = add_to_record(&record, new)
        {
            let (record, out) = (record.display(), self.destination.path.display());
            control.warn(message!(
                "cannot write {record}: {error}; to change {out} will need `force`"
            ));
        }
    }

    /// It has forward slashes on every system, so that a team can share the record.
    fn key(&self, path: &Path) -> String {
        let within = path.strip_prefix(&self.destination.path).unwrap_or(path);
        let parts = self.real.file_name().into_iter().chain(within);
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    }
}

/// Carriage returns do not count, since Git adds and removes them in a checkout.
fn checksum(bytes: &[u8]) -> String {
    let (mut hasher, mut length) = (crc32fast::Hasher::new(), 0);
    for part in bytes.split(|&byte| byte == b'\r') {
        hasher.update(part);
        length += part.len();
    }
    format!("{length}-{:08x}", hasher.finalize())
}

fn has_checksum(path: &Path, sum: &str) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|bytes| checksum(&bytes) == sum)
}

fn read_record(file: &mut File) -> io::Result<Checksums> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(serde_json::from_slice(&bytes).unwrap_or_default())
}

/// Exports that run side by side share the record, so it is changed in place under a lock.
fn add_to_record(record: &Path, new: Checksums) -> io::Result<()> {
    if record.symlink_metadata().is_ok_and(|it| !it.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(record)?;
    file.lock()?;
    let mut checksums = read_record(&mut file)?;
    checksums.retain(|key, _| parent(record).join(key).exists());
    checksums.extend(new);
    let text = serde_json::to_string_pretty(&checksums)? + "\n";
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}

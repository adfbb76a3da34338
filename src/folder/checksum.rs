//! Telling whether a `pack.json` is still the one that was read.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Context, Result, ensure};
use crate::files::PACK_FILE;

/// Stands for the bytes of a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Checksum {
    length: u64,
    crc: u32,
}

impl Checksum {
    /// That of the pack now in `folder`.
    pub fn of_pack(folder: &Path) -> Result<Self> {
        Self::of(&folder.join(PACK_FILE))
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self { length: bytes.len() as u64, crc: crc32fast::hash(bytes) }
    }

    pub fn of(path: &Path) -> Result<Self> {
        let cannot_read = format!("cannot read {}", path.display());
        // To open a pipe would wait for ever.
        ensure!(path.is_file(), "{cannot_read}");
        let mut file = File::open(path).context(&cannot_read)?;
        let (mut hasher, mut length, mut block) = (crc32fast::Hasher::new(), 0, vec![0; 1 << 16]);
        while let read @ 1.. = file.read(&mut block).context(&cannot_read)? {
            hasher.update(&block[..read]);
            length += read as u64;
        }
        Ok(Self { length, crc: hasher.finalize() })
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:08x}", self.length, self.crc)
    }
}

//! Telling whether a file has changed.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A length and a CRC-32.
pub(super) type Checksum = (u64, u32);

pub(super) fn checksum(path: &Path) -> Option<Checksum> {
    let mut file = path.is_file().then(|| File::open(path))?.ok()?;
    let (mut hasher, mut length, mut block) = (crc32fast::Hasher::new(), 0, vec![0; 1 << 16]);
    loop {
        match file.read(&mut block).ok()? {
            0 => return Some((length, hasher.finalize())),
            read => {
                hasher.update(&block[..read]);
                length += read as u64;
            }
        }
    }
}

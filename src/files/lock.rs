//! One writer to a folder. The system drops the lock when its process ends, however it ends.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use crate::error::{Context, Result, bail};

/// Holds the folder until it is dropped.
pub struct Lock {
    _handle: File,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Self> {
        let name = folder.display();
        let handle = handle(folder).context(format_args!("cannot open {name}"))?;
        match handle.try_lock() {
            Ok(()) if is_still_at(&handle, folder) => Ok(Self { _handle: handle }),
            Ok(()) | Err(TryLockError::WouldBlock) => {
                bail!("another slidegen is writing to {name}; let it end, or use another folder")
            }
            Err(TryLockError::Error(error)) => Err(error).context(format!("cannot lock {name}")),
        }
    }
}

/// A writer that leaves a new folder empty removes it, and a third may then make it again. A lock
/// on the one that is gone would keep nobody out.
#[cfg(unix)]
fn is_still_at(handle: &File, folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    let identity = |found: std::fs::Metadata| (found.dev(), found.ino());
    handle.metadata().map(identity).ok() == folder.metadata().map(identity).ok()
}

/// The open lock file keeps its folder from being removed.
#[cfg(not(unix))]
fn is_still_at(_: &File, _: &Path) -> bool {
    true
}

/// The folder itself, so that there is no lock file to leave behind.
#[cfg(not(windows))]
fn handle(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Windows cannot lock a folder, but can delete a file when its last handle closes.
#[cfg(windows)]
fn handle(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .custom_flags(FILE_FLAG_DELETE_ON_CLOSE)
        .open(folder.join(".slidegen-lock"))
}

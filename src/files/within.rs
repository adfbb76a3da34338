//! Keeping the files that a skin or a map names within the folders that it may read.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The real path of `path`, if that lies in one of some `folders`. Those must be canonical, so that
/// neither `..` nor a link can lead out of one unseen.
pub fn within(path: &Path, folders: &[PathBuf]) -> io::Result<Option<PathBuf>> {
    // Windows would sign in to another machine just to look at a path there.
    if is_remote(path) && !folders.iter().any(|it| is_remote(it)) {
        return Ok(None);
    }
    Ok(Some(fs::canonicalize(path)?).filter(|real| folders.iter().any(|it| real.starts_with(it))))
}

/// Whether Windows may take `path` to name another machine. Its canonical paths all begin with two
/// slashes, but those such as `\\?\C:\maps` are on a drive.
fn is_remote(path: &Path) -> bool {
    let path = path.to_string_lossy().replace('\\', "/");
    let is_on_drive = path.starts_with("//?/") && path.get(5..7) == Some(":/");
    (path.starts_with("//") || path.starts_with("/??/")) && !is_on_drive
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_canonical_path_on_a_drive_is_not_remote() {
        for path in [r"\\?\C:\maps", r"C:\maps", "/maps", "maps"] {
            assert!(!is_remote(Path::new(path)), "{path}");
        }
        for path in [r"\\host\maps", "//host/maps", r"\\?\UNC\host\maps", r"\??\UNC\host\maps"] {
            assert!(is_remote(Path::new(path)), "{path}");
        }
    }
}

//! Replacing a file in one step, so that a reader finds either the old content or the new.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::TempPath;

/// Linux gives up after following this many links, too.
const MAX_LINKS: usize = 40;
/// A rename is tried again after each of these pauses, in milliseconds.
const PAUSES: [u64; 8] = [10, 20, 50, 100, 200, 400, 800, 1600];

/// A file's new content, which waits in a draft beside it. Dropping this removes the draft.
pub(crate) struct Replacement {
    draft: TempPath,
    target: PathBuf,
}

impl Replacement {
    /// Writes the draft. If `path` is a symbolic link, the link stays and its target is replaced.
    /// The file keeps its permissions.
    pub fn prepare(
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        let target = follow_links(path);
        // Unlike a temporary file's, these permissions are those of any new file.
        let draft = (tempfile::Builder::new().prefix(&draft_prefix(&target)))
            .make_in(parent(&target), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target) {
            // Some file systems have no permissions to set.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        stream(draft.as_file(), fill).and_then(|()| draft.as_file().sync_all())?;
        Ok(Self { draft: draft.into_temp_path(), target })
    }

    /// Where the new content can be read until it is committed.
    pub fn draft(&self) -> &Path {
        &self.draft
    }

    /// Puts the new content in place.
    pub fn commit(self) -> io::Result<()> {
        rename(&self.draft, &self.target)
    }

    /// Removes the drafts of `path` that a killed writer left. The caller must be its only writer.
    pub fn remove_drafts(path: &Path) {
        let target = follow_links(path);
        let prefix = draft_prefix(&target);
        for entry in fs::read_dir(parent(&target)).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// A checksum stands for the file's name, which may be too long to add anything to.
fn draft_prefix(target: &Path) -> String {
    let name = target.file_name().unwrap_or_default();
    format!(".slidegen-draft-{:08x}-", crc32fast::hash(name.as_encoded_bytes()))
}

/// The file that `path` leads to, which need not exist yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = parent(&path).join(target);
    }
    path
}

/// Renames a file or a folder. On Windows, a virus scanner or an indexer opens each new file for a
/// moment, and a rename fails meanwhile, so it is tried again for about three seconds.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // These are ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    let is_held_up =
        |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    retry(|| fs::rename(from, to), is_held_up, thread::sleep)
}

fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    is_held_up: impl Fn(&io::Error) -> bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<()> {
    for pause in PAUSES {
        match attempt() {
            Err(error) if is_held_up(&error) => wait(Duration::from_millis(pause)),
            done => return done,
        }
    }
    attempt()
}

/// The folder that holds `path`, which is `.` for a bare name.
pub(super) fn parent(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn stream(
    to: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut to = BufWriter::new(to);
    fill(&mut to).and_then(|()| to.flush())
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{self, NotFound, ResourceBusy};

    use super::*;

    /// What comes of a rename that first fails in these ways, and how many milliseconds it waits.
    fn outcome(failures: &[ErrorKind]) -> (Result<(), ErrorKind>, u128) {
        let (mut failures, mut waited) = (failures.iter(), 0);
        let done = retry(
            || failures.next().map_or(Ok(()), |&kind| Err(kind.into())),
            |error| error.kind() == ResourceBusy,
            |pause| waited += pause.as_millis(),
        );
        (done.map_err(|error| error.kind()), waited)
    }

    #[test]
    fn a_rename_that_is_held_up_is_tried_again_but_not_for_ever() {
        assert_eq!(outcome(&[]), (Ok(()), 0));
        assert_eq!(outcome(&[ResourceBusy; 2]), (Ok(()), 30));
        assert_eq!(outcome(&[ResourceBusy; 8]), (Ok(()), 3180));
        assert_eq!(outcome(&[ResourceBusy; 9]), (Err(ResourceBusy), 3180));
    }

    #[test]
    fn any_other_failure_of_a_rename_is_reported_at_once() {
        assert_eq!(outcome(&[NotFound]), (Err(NotFound), 0));
    }

    #[test]
    fn only_the_drafts_of_the_named_file_are_removed() {
        let scratch = tempfile::tempdir().unwrap();
        let [ours, other] = ["pack.json", "levels.txt"].map(|name| {
            Replacement::prepare(&scratch.path().join(name), |to| to.write_all(b"new")).unwrap()
        });
        Replacement::remove_drafts(&scratch.path().join("pack.json"));
        assert!(!ours.draft().exists() && other.draft().exists());
    }
}

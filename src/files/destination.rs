//! The one way to write a file: claim it before the work, and fill it after.
//!
//! A claim refuses an input, a picture that slidegen did not draw, and a place that cannot be
//! written to. It also notes the state of the file, so that a change made during the work is not
//! lost. Whether any other file may go is asked of [`super::Written`], once the new content is known.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use same_file::Handle;

use super::replace::{Replacement, follow_links, parent, stream};
use super::{Lock, PACK_FILE};
use crate::error::{Context, Result, bail, ensure};

/// Where a job writes, and what it may replace there.
///
/// No job replaces one of its [inputs](Self::inputs). It replaces a different pack, or a file that
/// is not as slidegen wrote it, only with [`force`](Self::force). To know its own exports and atlas
/// indexes again, it keeps their checksums in `.slidegen-written`, beside [`path`](Self::path).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Destination {
    /// The file or the folder.
    pub path: PathBuf,
    /// Whether to replace what is in the way.
    pub force: bool,
    /// Whether a pack's folder gets thumbnails.
    pub thumbnails: bool,
    /// The files that the job's levels and style were read from.
    pub inputs: Vec<PathBuf>,
}

/// A file that may be written.
pub(crate) struct Claim {
    pub path: PathBuf,
    /// Whether the user named it. If not, its name may have come from a level's id.
    is_named: bool,
    found: Option<Stamp>,
    /// A `pack.json` belongs to its folder, which has one writer at a time.
    _lock: Option<Lock>,
}

/// A file's length, and when it last changed.
type Stamp = (u64, Option<SystemTime>);

impl Destination {
    /// Writes to `path`, with thumbnails and without force.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), force: false, thumbnails: true, inputs: Vec::new() }
    }

    /// Whether it is a folder, or ends in a slash.
    pub(crate) fn names_folder(&self) -> bool {
        self.path.is_dir() || self.path.to_string_lossy().ends_with(std::path::is_separator)
    }

    /// Lets only `force` past an `obstacle`, which is a whole clause.
    pub(crate) fn allow(&self, obstacle: Option<String>) -> Result<()> {
        match obstacle.filter(|_| !self.force) {
            Some(obstacle) => {
                bail!("{obstacle}\nAdd `force` to replace it, or choose another `out`.")
            }
            None => Ok(()),
        }
    }

    /// Refuses a `path` that is an input, by whatever links either is reached.
    pub(crate) fn spare_inputs(&self, path: &Path) -> Result<()> {
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let ours = handle(path);
        ensure!(
            ours.is_none() || self.inputs.iter().all(|input| handle(input) != ours),
            "{} is the input, which is never written over; choose another `out`",
            path.display()
        );
        Ok(())
    }

    /// Claims a file that the user named. One that is there may go if it `is_replaceable`.
    pub(crate) fn claim(&self, path: &Path, is_replaceable: fn(&Path) -> bool) -> Result<Claim> {
        let real = follow_links(path);
        let is_pack = real.ends_with(PACK_FILE);
        let lock = is_pack.then(|| parent(&real)).filter(|it| it.is_dir()).map(Lock::take);
        let claim = self.check(path.to_owned(), is_replaceable)?;
        if !is_device(path) {
            probe(parent(&real)).context(format_args!("cannot write {}", path.display()))?;
        }
        Ok(Claim { is_named: true, _lock: lock.transpose()?, ..claim })
    }

    /// Claims files in `folder`, under `names` that come from [`super::file_names`].
    pub(crate) fn claim_within(
        &self,
        folder: &Path,
        names: &[impl AsRef<Path>],
        is_replaceable: fn(&Path) -> bool,
    ) -> Result<Vec<Claim>> {
        let verb = if folder.is_dir() { "write to" } else { "create the folder" };
        probe(folder).context(format_args!("cannot {verb} {}", folder.display()))?;
        // A link is replaced, and what it led to stays.
        let is_replaceable = |path: &Path| path.is_symlink() || is_replaceable(path);
        names.iter().map(|name| self.check(folder.join(name), is_replaceable)).collect()
    }

    fn check(&self, path: PathBuf, is_replaceable: impl Fn(&Path) -> bool) -> Result<Claim> {
        let name = path.display();
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        self.spare_inputs(&path)?;
        let is_foreign = has_content(&path) && !is_replaceable(&path);
        self.allow(is_foreign.then(|| format!("{name} is there, and slidegen did not write it")))?;
        Ok(Claim { found: stamp(&path), path, is_named: false, _lock: None })
    }
}

impl Claim {
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.fill(|to| to.write_all(bytes))
    }

    /// Writes the file. If that fails, a named file that was there stays as it was.
    pub fn fill(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let (path, name) = (&self.path, self.path.display());
        ensure!(
            stamp(path).is_none_or(|now| Some(now) == self.found),
            "{name} was changed during the work, and is left as it is"
        );
        if !self.is_named {
            create_folder(parent(path))?;
            return recreate(path, fill).context(format_args!("cannot write {name}"));
        }
        // A device or a pipe cannot be replaced.
        let written = if is_device(path) {
            File::create(path).and_then(|file| stream(file, fill))
        } else {
            fs::create_dir_all(parent(path))
                .and_then(|()| Replacement::prepare(path, fill)?.commit())
        };
        match written {
            // Whoever reads the pipe has had enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.context(format_args!("cannot write {name}")),
        }
    }
}

/// Whether `path` is a PNG file with the signature that slidegen gives each, and editors drop.
pub(crate) fn is_our_picture(path: &Path) -> bool {
    let is_signed = |mut file: File| {
        let mut head = Vec::new();
        (&file).take(256).read_to_end(&mut head).ok()?;
        if head.starts_with(b"<svg") {
            file.read_to_end(&mut head).ok()?;
        }
        Some(slidegen_render::is_signed(&head))
    };
    path.is_file() && File::open(path).ok().and_then(is_signed) == Some(true)
}

/// Whether there is a picture at `path` that slidegen did not write there. A link is someone's work.
pub(crate) fn is_foreign_picture(path: &Path) -> bool {
    has_content(path) && (path.is_symlink() || !is_our_picture(path))
}

pub(crate) fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .context(format_args!("cannot create the folder {}", folder.display()))
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok().filter(fs::Metadata::is_file)?;
    Some((file.len(), file.modified().ok()))
}

/// An empty file, as `mktemp` leaves, holds nothing to lose.
pub(super) fn has_content(path: &Path) -> bool {
    stamp(path).is_some_and(|(length, _)| length > 0)
}

fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// Checks that files can be made in `folder`, or that it can be made. Nothing is left behind.
fn probe(folder: &Path) -> io::Result<()> {
    let nearest = folder.ancestors().find(|it| it.symlink_metadata().is_ok());
    tempfile::tempfile_in(nearest.unwrap_or(Path::new("."))).map(drop)
}

/// Writing through a link, hard or soft, would let an id choose a file outside the folder.
fn recreate(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let file = File::create_new(path).or_else(|error| match error.kind() {
        ErrorKind::AlreadyExists => fs::remove_file(path).and_then(|()| File::create_new(path)),
        _ => Err(error),
    })?;
    stream(file, fill).inspect_err(|_| _ = fs::remove_file(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("levels.txt");
        fs::write(&path, "old").unwrap();
        let failed = Destination::new(&path).claim(&path, |_| true).unwrap().fill(|to| {
            to.write_all(&[b'x'; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        });
        assert!(failed.unwrap_err().to_string().contains("levels.txt"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_after_its_claim_is_left_alone() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("a.png");
        let claim = Destination::new(&path).claim(&path, is_our_picture).unwrap();
        fs::write(&path, "painted meanwhile").unwrap();
        assert!(claim.write(b"drawn").unwrap_err().to_string().contains("changed during"));
        assert_eq!(fs::read(&path).unwrap(), b"painted meanwhile");
    }

    #[test]
    fn one_of_many_files_is_never_written_through_a_link() {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, precious) = (scratch.path(), scratch.path().join("precious"));
        fs::write(&precious, "kept").unwrap();
        fs::hard_link(&precious, folder.join("a.png")).unwrap();
        let claims = Destination::new(folder).claim_within(folder, &["a.png"], |_| true).unwrap();
        claims[0].write(b"new").unwrap();
        assert_eq!(fs::read(precious).unwrap(), b"kept");
        assert_eq!(fs::read(folder.join("a.png")).unwrap(), b"new");
    }
}

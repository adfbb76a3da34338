//! The thumbnails that are a person's work: paths of the game's own, and painted pictures.
//!
//! Throughout, `source` is the folder from which the input's `thumbnail` paths start.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use slidegen_levels::words::count;

use crate::error::{Context, Result};
use crate::files::{Written, is_foreign_picture};
use crate::folder::thumbnails;
use crate::{Control, Destination, Level, Pack};

/// Only pictures are copied, so that a `thumbnail` cannot put any other file into an export.
const PICTURE_ENDINGS: [&str; 9] =
    ["png", "apng", "svg", "jpg", "jpeg", "webp", "gif", "avif", "bmp"];

/// For each level, its `thumbnail` if that is a person's work, which slidegen cannot draw again.
pub(super) fn paths<'a>(levels: &'a [Level], source: Option<&Path>) -> Vec<Option<&'a str>> {
    let is_painted = |path: &str| source.is_some_and(|it| is_foreign_picture(&it.join(path)));
    let path = |(level, our_name): (&'a Level, Option<String>)| {
        level.thumbnail.as_deref().filter(|path| our_name.is_none() || is_painted(path))
    };
    levels.iter().zip(thumbnails::own_names(levels)).map(path).collect()
}

/// Takes off each `thumbnail` that slidegen drew, unless it names a file from `folder`.
pub(super) fn forget_drawn(pack: &mut Pack, source: Option<&Path>, folder: Option<&Path>) {
    let is_art = Vec::from_iter(paths(&pack.levels, source).iter().map(Option::is_some));
    for (level, is_art) in pack.levels.iter_mut().zip(is_art) {
        level.thumbnail.take_if(|path| !is_art && !is_file(folder, path));
    }
}

/// The file of each `thumbnail` that names a picture within `source`.
pub(super) fn files(levels: &[Level], source: Option<&Path>) -> BTreeMap<String, PathBuf> {
    // The parent of a bare file name is empty, and that is no path by itself.
    let source = source.and_then(|it| it.join(".").canonicalize().ok());
    let file = |level: &Level| {
        let (source, name) = source.as_ref().zip(level.thumbnail.as_ref())?;
        let (path, ending) = (Path::new(name), Path::new(name).extension()?);
        let is_plain =
            path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
        let is_picture = PICTURE_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it));
        let file = (is_plain && is_picture).then(|| source.join(path).canonicalize().ok())??;
        (file.starts_with(source) && file.is_file()).then(|| (name.clone(), file))
    };
    levels.iter().filter_map(file).collect()
}

/// Copies [`files`] to the same paths in a pack's folder. As everywhere in a pack, a picture that
/// someone has painted there is never replaced.
pub(super) fn copy(
    files: &BTreeMap<String, PathBuf>,
    destination: &Destination,
    written: &Written,
    control: &Control,
) -> Result<()> {
    let mut copies = Vec::new();
    for (name, file) in files {
        let bytes = fs::read(file).context(format_args!("cannot read {}", file.display()))?;
        let path = destination.path.join(name);
        if written.would_lose(&path, &bytes) {
            let (path, file) = (path.display(), file.display());
            control.warn(format_args!("{path} is someone's work, so {file} is not copied over it"));
            continue;
        }
        // A file that is the same already may be a link to the original, and stays one.
        if !fs::read(&path).is_ok_and(|held| held == bytes) {
            destination.claim_within(&destination.path, &[name], |_| true)?[0].write(&bytes)?;
        }
        copies.push((path, bytes));
    }
    written.note(copies.iter().map(|(path, bytes)| (path.as_path(), &bytes[..])), control);
    Ok(())
}

/// Removes the copy that an earlier export made at `path`, so that a picture can be drawn there.
pub(super) fn remove_copy(path: &Path, written: &Written) -> Result<()> {
    if is_foreign_picture(path) && !path.is_symlink() && written.is_untouched(path) {
        fs::remove_file(path).context(format_args!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

/// Names the pictures that the input has, and that the same paths do not find from `folder`.
pub(super) fn warn_of_missing(
    levels: &[Level],
    source: Option<&Path>,
    folder: Option<&Path>,
    control: &Control,
) {
    let paths = paths(levels, source).into_iter().flatten();
    let missing = Vec::from_iter(paths.filter(|it| is_file(source, it) && !is_file(folder, it)));
    if let Some(first) = missing.first() {
        let pictures = count(missing.len(), "picture");
        control.warn(format_args!(
            "the export has the paths of {pictures} of your own, such as {first:?}, but not the \
             files; copy those yourself"
        ));
    }
}

fn is_file(folder: Option<&Path>, path: &str) -> bool {
    folder.is_some_and(|it| it.join(path).is_file())
}

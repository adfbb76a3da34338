//! Which files in `thumbnails/` are slidegen's to replace and remove.
//!
//! One is if it has the name that slidegen gives its level, and the signature that slidegen puts in
//! every PNG. A picture that someone has painted or retouched has no signature, whatever its name.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::files::{file_names, is_our_picture};
use crate::{Level, Pack};

pub const FOLDER: &str = "thumbnails";

/// What a level's `thumbnail` says for a file of this name, on every system.
pub fn path_of(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// For each level, the name that slidegen gives its picture, if its `thumbnail` has that name.
pub fn own_names(levels: &[Level]) -> impl Iterator<Item = Option<String>> + use<'_> {
    let is_named = |(level, name): (&Level, String)| {
        (level.thumbnail.as_ref() == Some(&path_of(&name))).then_some(name)
    };
    levels.iter().zip(file_names(levels, "png")).map(is_named)
}

/// Whether the levels that `pack` gains should get thumbnails.
pub fn is_pictured(pack: &Pack) -> bool {
    pack.levels.is_empty() || pack.levels.iter().any(|level| level.thumbnail.is_some())
}

/// The indices of the levels that name no thumbnail, or one of slidegen's that is not in `folder`.
pub fn undrawn(folder: &Path, pack: &Pack) -> Vec<usize> {
    let is_undrawn = |(level, ours): (&Level, Option<String>)| match &level.thumbnail {
        Some(path) => ours.is_some() && !exists(&folder.join(path)),
        None => true,
    };
    let each = pack.levels.iter().zip(own_names(&pack.levels)).map(is_undrawn);
    each.enumerate().filter_map(|(index, undrawn)| undrawn.then_some(index)).collect()
}

/// Takes slidegen's own thumbnails off the levels, so that a save removes their files.
pub fn forget(pack: &mut Pack) {
    let ours: Vec<_> = own_names(&pack.levels).collect();
    for (level, ours) in pack.levels.iter_mut().zip(ours) {
        level.thumbnail.take_if(|_| ours.is_some());
    }
}

/// Whether there is a picture at `path`. An empty file is none.
fn exists(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// The names of the pictures that slidegen drew in `folder` for the `old` levels, and none of the
/// `new` has.
pub fn outgoing<'a>(
    folder: &Path,
    old: &[Level],
    new: impl IntoIterator<Item = &'a Level>,
) -> Vec<String> {
    let listed: HashSet<&String> = new.into_iter().filter_map(|it| it.thumbnail.as_ref()).collect();
    let goes = |name: &String| {
        !listed.contains(&path_of(name)) && is_our_picture(&folder.join(FOLDER).join(name))
    };
    own_names(old).flatten().filter(goes).collect()
}

/// Removes those of the pictures `names` in the pack's `folder` that slidegen wrote and none of
/// `levels` has. The pack is whole either way, so a file that will not go is no reason to fail.
pub fn remove_unlisted<'a>(folder: &Path, names: impl Iterator<Item = &'a str>, levels: &[Level]) {
    // Where letter case does not count, an old name and a new one may be one file.
    let listed: HashSet<String> =
        levels.iter().filter_map(|it| Some(it.thumbnail.as_ref()?.to_lowercase())).collect();
    let mut any = false;
    for name in names.filter(|name| !name.contains(['/', '\\', ':'])) {
        any = true;
        let path = folder.join(FOLDER).join(name);
        if !listed.contains(&path_of(name).to_lowercase())
            && !path.is_symlink()
            && is_our_picture(&path)
        {
            let _ = fs::remove_file(path);
        }
    }
    if any {
        // Fails unless it is empty.
        let _ = fs::remove_dir(folder.join(FOLDER));
    }
}

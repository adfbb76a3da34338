//! A file a level, named `<number>-<id>` so that names sort in playing order.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, slice};

use crate::error::{Context, Result};
use crate::files::{Written, file_names, is_our_picture};
use crate::folder::Folder;
use crate::{Control, Destination, Level, Selection};

/// The fewest digits of a number, so that a pack can grow without its files being renamed.
pub(super) const DIGITS: usize = 3;

/// The name of each level's file, with this `ending`.
pub(super) fn names(selection: &Selection, ending: &str) -> Vec<String> {
    let digits = selection.numbers().last().map_or(0, |last| last.to_string().len()).max(DIGITS);
    let name = |(number, level)| format!("{number:0digits$}-{}", plain_name(level, ending));
    selection.numbered().map(name).collect()
}

/// Its file's name, less the number.
pub(super) fn plain_name(level: &Level, ending: &str) -> String {
    file_names(slice::from_ref(level), ending).remove(0)
}

/// Writes `files` into a folder, or none of them if that would lose someone's work.
///
/// If they are a whole pack's, the files with the `stale` ending that an earlier export left go,
/// since a game would load those too. One that someone has changed stays.
pub(super) fn save(
    files: &[(String, Vec<u8>)],
    stale: Option<&str>,
    destination: &Destination,
    control: &Control,
) -> Result<()> {
    let (path, names) = (&destination.path, Vec::from_iter(files.iter().map(|it| &*it.0)));
    let _lock = Folder::open(path)?;
    let written = Written::to(destination);
    let claims = destination.claim_within(path, &names, |_| true)?;
    let files = Vec::from_iter(claims.iter().zip(files.iter().map(|it| &it.1[..])));
    written.write_all(&files)?;

    let names = HashSet::<String>::from_iter(names.iter().map(|it| it.to_lowercase()));
    let is_stale = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        stale.is_some_and(|it| file.extension() == Some(it.as_ref())) && !names.contains(&name)
    };
    let held = fs::read_dir(path).context(format_args!("cannot list {}", path.display()))?;
    for file in held.flatten().map(|it| it.path()).filter(|it| is_stale(it) && written.knows(it)) {
        let may_go = written.is_untouched(&file) && destination.spare_inputs(&file).is_ok();
        written.clear(&file, may_go, control)?;
    }
    let texts = files.iter().filter(|it| !is_our_picture(&it.0.path));
    written.note(texts.map(|&(claim, bytes)| (claim.path.as_path(), bytes)), control);
    Ok(())
}

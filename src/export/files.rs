//! A lone level a file, as JSON.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use slidegen_levels::notation::json::wire;

use super::earlier::Earlier;
use super::numbered::{self, DIGITS, plain_name};
use super::{Export, Exported, art};
use crate::error::{Context, Result};
use crate::files::Written;
use crate::folder::Folder;
use crate::prove::Proven;
use crate::{Control, Destination, Level, Place, Selection};

pub(super) fn save(
    export: &Export,
    selection: Selection,
    destination: &Destination,
    control: &Control,
) -> Result<Exported> {
    let path = &destination.path;
    let names = numbered::names(&selection, "json");
    let is_exported: HashSet<&String> = names.iter().collect();

    let _lock = Folder::open(path)?;
    let (held, written) = (numbered_files(path)?, Written::to(destination));
    held.keys().try_for_each(|name| destination.spare_inputs(&path.join(name)))?;
    let earlier = Earlier(held.values().cloned().collect());
    earlier.allow(selection.levels(), destination)?;
    for file in held.keys().filter(|it| !is_exported.contains(it)).map(|name| path.join(name)) {
        destination.allow((!written.is_untouched(&file)).then(|| written.obstacle(&file)))?;
    }
    let claims = destination.claim_within(path, &names, |_| true)?;

    let Proven { mut pack, status, .. } = export.prove(selection, control);
    if !destination.force && earlier.loses_a_par(&pack.levels) {
        return Ok(Exported { levels: None, status });
    }
    let source = export.pack_folder.as_deref();
    art::forget_drawn(&mut pack, source, Some(path));
    art::warn_of_missing(&pack.levels, source, Some(path), control);
    let texts: Vec<String> = pack.levels.par_iter().map(text).collect();
    let files = Vec::from_iter(claims.iter().zip(texts.iter().map(String::as_bytes)));
    written.write_all(&files)?;
    for (name, level) in held.iter().filter(|(name, _)| !is_exported.contains(name)) {
        // This looks at the file afresh, since it may have been edited during the work.
        let file = path.join(name);
        let may_go =
            written.is_untouched(&file) || (destination.force && looks_exported(&file, level));
        written.clear(&file, may_go, control)?;
    }
    written.note(files.iter().map(|&(claim, bytes)| (claim.path.as_path(), bytes)), control);
    Ok(Exported { levels: Some(names.len()), status })
}

/// At the top of a file, these keys of a game's would be taken for a pack's.
pub(super) fn unfit(levels: &[Level]) -> Vec<(usize, String)> {
    let unfit = |(index, level): (usize, &Level)| {
        let mut keys = level.extras.at(&Place::Top).iter().map(|(key, _)| key);
        let key = keys.find(|key| ["format", "levels"].contains(&key.to_lowercase().as_str()))?;
        let cause =
            format!("its key {key:?} would make it look like a pack; move it under \"extra\"");
        Some((index, cause))
    };
    levels.iter().enumerate().filter_map(unfit).collect()
}

fn text(level: &Level) -> String {
    wire::Level::from(level).to_json()
}

/// The level of each file in `folder` that holds one and is named like an export's.
fn numbered_files(folder: &Path) -> Result<BTreeMap<String, Level>> {
    let mut names = Vec::new();
    let cannot_list = format!("cannot list {}", folder.display());
    for entry in fs::read_dir(folder).context(&cannot_list)? {
        let Ok(name) = entry.context(&cannot_list)?.file_name().into_string() else { continue };
        let Some((number, rest)) = name.split_once('-') else { continue };
        let is_number = number.len() >= DIGITS && number.bytes().all(|it| it.is_ascii_digit());
        if is_number && rest.ends_with(".json") {
            names.push(name);
        }
    }
    let with_level = |name: String| {
        let [level] = <[Level; 1]>::try_from(Earlier::in_file(&folder.join(&name)).0).ok()?;
        Some((name, level))
    };
    Ok(names.into_par_iter().filter_map(with_level).collect())
}

/// Whether `file` has the name and the layout that an export gives `level`. With `force`, that is
/// enough to clear away an export whose record is lost.
fn looks_exported(file: &Path, level: &Level) -> bool {
    let name = file.file_name().and_then(|name| Some(name.to_str()?.split_once('-')?.1));
    name == Some(&plain_name(level, "json"))
        && fs::read(file).is_ok_and(|it| it == text(level).as_bytes())
}

//! A lone level a file, named `<number>-<id>.json` so that names sort in playing order.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::{fs, slice};

use slidegen_levels::notation::json::wire;
use slidegen_levels::words::count;

use super::{Export, Exported, drop_lost_thumbnails, is_same_level, loses_a_par};
use crate::error::{Context, Result};
use crate::files::file_names;
use crate::folder::Folder;
use crate::notify::Notify;
use crate::prove::{Proven, prove_checked};
use crate::{Control, Destination, Level, Place, Selection};

/// The fewest digits of a number, so that a pack can grow without its files being renamed.
const DIGITS: usize = 3;

pub(super) fn save(
    export: &Export,
    selection: Selection,
    destination: &Destination,
    control: &Control,
) -> Result<Exported> {
    let path = &destination.path;
    let digits = selection.numbers().last().map_or(0, |last| last.to_string().len()).max(DIGITS);
    let name = |(number, level)| format!("{number:0digits$}-{}", plain_name(level));
    let names: Vec<String> = selection.numbered().map(name).collect();
    let index_of: HashMap<&String, usize> = names.iter().zip(0..).collect();

    let _lock = Folder::open(path)?;
    let earlier = numbered_files(path)?;
    earlier.keys().try_for_each(|name| destination.spare_inputs(&path.join(name)))?;
    let is_in_the_way = |(name, old): &(&String, &Option<Earlier>)| match (index_of.get(name), old)
    {
        (Some(&index), Some(old)) => !is_same_level(&old.level, &selection.levels()[index]),
        (None, None) => false,
        _ => true,
    };
    let in_the_way: Vec<_> = earlier.iter().filter(is_in_the_way).collect();
    destination.allow(in_the_way.first().map(|(name, _)| {
        let files = count(in_the_way.len(), "file");
        format!("{} holds {files} of other levels, such as {name}", path.display())
    }))?;
    let claims = destination.claim_within(path, &names, |_| true)?;

    let Proven { mut pack, status, .. } = prove_checked(selection, &export.grading, control);
    drop_lost_thumbnails(&mut pack, Some(path));
    let files = names.iter().zip(&pack.levels);
    let pairs = files.filter_map(|(name, new)| Some((&earlier.get(name)?.as_ref()?.level, new)));
    if !destination.force && loses_a_par(pairs) {
        return Ok(Exported { levels: None, status });
    }
    for (claim, level) in claims.iter().zip(&pack.levels) {
        claim.write(text(level).as_bytes())?;
    }
    // Read afresh, since one may have been edited during the work.
    for (name, old) in numbered_files(path)?.iter().filter(|(it, _)| !index_of.contains_key(it)) {
        old.as_ref().map_or(Ok(()), |old| retire(&path.join(name), old, control))?;
    }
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

/// Its file's name, less the number.
fn plain_name(level: &Level) -> String {
    file_names(slice::from_ref(level), "json").remove(0)
}

/// A level's file that was in the folder already.
struct Earlier {
    level: Level,
    /// Whether its name and text are still as an export writes them.
    is_untouched: bool,
}

/// Each file in `folder` that is named like an export's, with its level if it holds one.
fn numbered_files(folder: &Path) -> Result<BTreeMap<String, Option<Earlier>>> {
    let mut files = BTreeMap::new();
    let cannot_list = format!("cannot list {}", folder.display());
    for entry in fs::read_dir(folder).context(&cannot_list)? {
        let Ok(name) = entry.context(&cannot_list)?.file_name().into_string() else { continue };
        let Some((number, rest)) = name.split_once('-') else { continue };
        let is_number = number.len() >= DIGITS && number.bytes().all(|it| it.is_ascii_digit());
        if is_number && rest.ends_with(".json") {
            let earlier = read_level(&folder.join(&name), rest);
            files.insert(name, earlier);
        }
    }
    Ok(files)
}

fn read_level(path: &Path, name_after_number: &str) -> Option<Earlier> {
    let bytes = path.is_file().then(|| fs::read(path))?.ok()?;
    let [level] = <[Level; 1]>::try_from(crate::read(&bytes).ok()?.pack.levels).ok()?;
    let is_untouched = plain_name(&level) == name_after_number && text(&level).as_bytes() == bytes;
    Some(Earlier { level, is_untouched })
}

/// Removes the file of a level that is no longer exported, unless it may be someone's own work.
fn retire(path: &Path, old: &Earlier, control: &Control) -> Result<()> {
    if old.is_untouched {
        return fs::remove_file(path).context(format_args!("cannot remove {}", path.display()));
    }
    let path = path.display();
    control
        .warn(format_args!("{path} is not of this export, but stays: slidegen did not write it"));
    Ok(())
}

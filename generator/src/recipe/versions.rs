//! The generator's versions, and the presets that each had.

use std::collections::BTreeMap;

use super::{Preset, RecipeError, Settings, require};

/// The generator's version. It rises whenever a recipe and seed come to give other levels.
pub const VERSION: u32 = 2;

/// The presets of each older version, from version 1, as TOML with a table for each.
const OLDER_PRESETS: [&str; VERSION as usize - 1] = [include_str!("../../presets/version-1.toml")];

/// Whether `version` is one that came before this one.
pub(crate) fn is_older(version: u32) -> bool {
    (1..VERSION).contains(&version)
}

/// Refuses to go on with the work of a version of which nothing is known, such as a newer one.
pub(crate) fn require_known(version: u32) -> Result<(), RecipeError> {
    require!(
        (1..=VERSION).contains(&version),
        "the recipe is for generator version {version}, and this slidegen has version {VERSION}, which would make other levels"
    );
    Ok(())
}

/// `chapters` laid over the presets of an older `version`; `None` if it lacked one of them.
pub(crate) fn spelt_out_by(version: u32, chapters: &[Settings]) -> Option<Vec<Settings>> {
    let text = OLDER_PRESETS.get(version.checked_sub(1)? as usize)?;
    let presets: BTreeMap<String, Settings> = toml::from_str(text).expect("presets are tested");
    let preset = |chapter: &Settings| presets.get(Preset::name(chapter.preset.unwrap_or_default()));
    chapters.iter().map(|chapter| Some(chapter.over(preset(chapter)?))).collect()
}

/// A value that goes with a recipe in memory, but is no part of its record or of its equality.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unrecorded<T>(pub T);

impl<T> PartialEq for Unrecorded<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Unrecorded<T> {}

//! Reads the `chapter` and `date` lines.
//!
//! They change no rule, and may be a person's notes, so one that does not fit is only skipped.

use super::entry::Entry;
use super::frame::Frame;
use crate::Level;

pub(super) fn is_key(entry: &Entry) -> bool {
    entry.is("chapter") || entry.is("date")
}

/// Gives `level` the chapter and the date of `frame`, and returns the warnings.
pub(super) fn read(frame: &Frame, level: &mut Level) -> Vec<String> {
    let skipped = |entry: &Entry| {
        let cause = apply(entry, level).err()?;
        Some(format!("line {} is skipped: {cause}", entry.line.number))
    };
    frame.entries.iter().filter(|entry| is_key(entry)).filter_map(skipped).collect()
}

fn apply(entry: &Entry, level: &mut Level) -> Result<(), String> {
    match entry.is("chapter") {
        true if level.chapter.is_none() => level.chapter = Some(crate::text::unquote(entry.value)?),
        false if level.date.is_none() => {
            let date = entry.words().trim().trim_matches('"').parse();
            level.date = Some(date.map_err(|cause| format!("{cause}"))?);
        }
        _ => return Err(format!("the level has a {} already", entry.key.to_lowercase())),
    }
    Ok(())
}

//! Reads the `chapter`, `date`, `limits` and `pinned` lines.
//!
//! They change no rule, and may be a person's notes, so one that does not fit is only skipped.

use std::fmt::Display;
use std::str::FromStr;

use super::entry::Entry;
use super::frame::Frame;
use crate::Level;

const KEYS: [&str; 4] = ["chapter", "date", "limits", "pinned"];

pub(super) fn is_key(entry: &Entry) -> bool {
    KEYS.iter().any(|key| entry.is(key))
}

/// Gives `level` those values of `frame`, and returns the warnings.
pub(super) fn read(frame: &Frame, level: &mut Level) -> Vec<String> {
    let skipped = |entry: &Entry| {
        let cause = apply(entry, level).err()?;
        Some(entry.line.skipped(cause))
    };
    frame.entries.iter().filter(|entry| is_key(entry)).filter_map(skipped).collect()
}

fn apply(entry: &Entry, level: &mut Level) -> Result<(), String> {
    let (words, kind) = (entry.words().trim().trim_matches('"'), level.puzzle.kind());
    match KEYS.into_iter().find(|key| entry.is(key)).unwrap_or_default() {
        "chapter" if level.chapter.is_none() => {
            level.chapter = Some(crate::text::unquote(entry.value)?)
        }
        "date" if level.date.is_none() => level.date = Some(parsed(words)?),
        "limits" if !kind.has_par() => return Err(format!("{} has no limits", kind.a_level())),
        "limits" if level.limits.any().is_none() => level.limits = parsed(words)?,
        "pinned" if level.pinned.is_empty() => {
            let pins = words.split([' ', ',']).filter(|word| !word.is_empty());
            level.pinned = pins.map(parsed).collect::<Result<_, _>>()?;
        }
        key => return Err(format!("the level has a {key} line already")),
    }
    Ok(())
}

fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|cause| format!("{cause}"))
}

//! The columns `extra.KEY`, which hold the keys of each level's `extra`.
//!
//! A cell has no type, so `7` could be a number or text. It is text if it has an apostrophe in front,
//! or if the pack has only text under that key.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use slidegen_levels::spreadsheet::inert;

use super::Listed;
use crate::error::{Result, ensure};
use crate::table::{Row, is_number};
use crate::{Level, Table};

const PREFIX: &str = "extra.";
/// The most such columns in a table.
const MAX_KEYS: usize = 100;

/// The keys that a table of these `levels` has columns for, unless they are too many.
pub(crate) fn keys(levels: &[Level]) -> Option<BTreeSet<String>> {
    let all = levels.iter().filter_map(|level| level.extras.extra()).flatten();
    // A heading must be read back as the same key.
    let fits = |key: &String| key.trim() == key && !key.contains(char::is_control);
    Some(BTreeSet::from_iter(all.map(|it| it.0)))
        .filter(|keys| keys.len() <= MAX_KEYS && keys.iter().all(|it| !it.is_empty() && fits(it)))
}

pub(crate) fn heading(key: &str) -> String {
    // It starts with a word, so only a formula within it needs a guard.
    inert(&format!("{PREFIX}{key}")).trim_start_matches('\'').into()
}

/// The cell that shows a `value`.
pub(crate) fn cell(value: &RawValue) -> String {
    match text_of(value) {
        Some(text) => inert(&text),
        None if value.get().starts_with(['[', '{']) => {
            inert(value.get()).trim_start_matches('\'').into()
        }
        None => value.get().into(),
    }
}

/// Each such column of a `table`, and its key.
pub(super) fn columns(table: &Table) -> Result<Vec<(usize, &str)>> {
    let keys = table.headings.iter().enumerate().filter_map(|(column, heading)| {
        let (prefix, key) = heading.split_at_checked(PREFIX.len())?;
        Some((column, key.trim())).filter(|_| prefix.eq_ignore_ascii_case(PREFIX))
    });
    let (columns, name, mut seen) = (Vec::from_iter(keys), &table.name, BTreeSet::new());
    ensure!(columns.len() <= MAX_KEYS, "{name} has more than {MAX_KEYS} columns of extra");
    for &(_, key) in &columns {
        ensure!(!key.is_empty(), "{name} has a column {PREFIX} that names no key");
        ensure!(seen.insert(key), "{name} has two columns headed {PREFIX}{key}; keep one");
    }
    Ok(columns)
}

/// Gives the `levels` the values that the `listed` rows have in these `columns`.
pub(super) fn set(
    levels: &mut [Level],
    table: &Table,
    listed: &[Listed],
    columns: &[(usize, &str)],
) -> Result<()> {
    let mut is_text = HashMap::new();
    for (key, value) in levels.iter().filter_map(|level| level.extras.extra()).flatten() {
        *is_text.entry(key).or_insert(true) &= value.get().starts_with('"');
    }
    for &(row, index) in listed {
        let (own, mut is_changed) = (levels[index].extras.extra(), false);
        let mut keys = own.clone().unwrap_or_default();
        for &(column, key) in columns {
            let place = keys.iter().position(|it| it.0 == key);
            let old = place.map(|it| &*keys[it].1);
            let shown = old.map(|it| text_of(it).unwrap_or_else(|| it.get().into()));
            if row.shows(column, &shown.unwrap_or_default()) {
                continue;
            }
            match (value(table, row, column, is_text.get(key) == Some(&true))?, place) {
                (Some(new), _) if old.is_some_and(|old| is_same(old, &new)) => continue,
                (Some(new), Some(place)) => keys[place].1 = new,
                (Some(new), None) => keys.push((key.into(), new)),
                (None, place) => _ = place.map(|it| keys.remove(it)),
            }
            is_changed = true;
        }
        if is_changed && own.is_none() {
            return Err(table.fault(row, "its level's extra is no object, and so can take no keys"));
        } else if is_changed {
            levels[index].extras.set_extra(&keys);
        }
    }
    Ok(())
}

fn value(table: &Table, row: &Row, column: usize, is_text: bool) -> Result<Option<Box<RawValue>>> {
    let text = row.text(column);
    // Zeros in front show that it is a code.
    let is_code = text.starts_with('0') && text[1..].starts_with(|it: char| it.is_ascii_digit());
    let json = match text.to_lowercase().as_str() {
        "" => return Ok(None),
        _ if is_text || is_code || row.cell(column).starts_with('\'') => None,
        word @ ("true" | "false" | "null") => Some(word.to_owned()),
        _ if text.parse::<i128>().is_ok() => Some(text.trim_start_matches('+').to_owned()),
        _ if is_number(&text) => table.number(row, column, false)?.map(|it| it.to_string()),
        _ if text.starts_with(['[', '{']) => {
            serde_json::from_str::<Value>(&text).ok().map(|it| it.to_string())
        }
        _ => None,
    };
    let json = json.and_then(|it| RawValue::from_string(it).ok());
    Ok(Some(json.unwrap_or_else(|| to_raw_value(&text).expect("it is text"))))
}

fn text_of(value: &RawValue) -> Option<String> {
    serde_json::from_str(value.get()).ok()
}

/// Whether two values differ at most in how they are written, as `1.0` and `1` do.
fn is_same(one: &RawValue, other: &RawValue) -> bool {
    let [one, other] =
        [one, other].map(|it| serde_json::from_str::<Value>(it.get()).unwrap_or_default());
    one == other || (one.is_f64() || other.is_f64()) && one.as_f64() == other.as_f64()
}

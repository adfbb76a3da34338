//! The columns `extra.KEY`, which hold the keys of each level's `extra`.
//!
//! A cell has no type, so `7` could be a number or text. It is text if it has an apostrophe in front.
//! Otherwise it must be what the pack has under that key, if that is always the same.

use std::collections::{BTreeMap, BTreeSet};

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
/// The words for true, and for false, that a spreadsheet may save in its user's language.
const TRUTHS: [(&str, &str); 2] = [
    ("true", "true 1 yes wahr vrai verdadero verdadeiro vero waar sant prawda истина"),
    ("false", "false 0 no falsch faux falso onwaar falskt fałsz ложь"),
];

/// What all the values under one key are.
#[derive(Clone, Copy, PartialEq)]
enum Type {
    Text,
    Number,
    Truth,
    Any,
}

impl Type {
    fn of(value: &RawValue) -> Self {
        match value.get().as_bytes()[0] {
            b'"' => Self::Text,
            b'-' | b'0'..=b'9' => Self::Number,
            b't' | b'f' => Self::Truth,
            _ => Self::Any,
        }
    }
}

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
    let mut types = BTreeMap::new();
    for (key, value) in levels.iter().filter_map(|level| level.extras.extra()).flatten() {
        let own = Type::of(&value);
        types
            .entry(key)
            .and_modify(|it| *it = if *it == own { own } else { Type::Any })
            .or_insert(own);
    }
    // A heading may have been put in capitals with all the others.
    let columns = Vec::from_iter(columns.iter().map(|&(column, key)| {
        let alike = types.iter().find(|it| it.0.to_lowercase() == key.to_lowercase());
        let known = types.get_key_value(key).or(alike);
        known.map_or((column, key, Type::Any), |(key, &own)| (column, key, own))
    }));
    for &(row, index) in listed {
        let (own, mut is_changed) = (levels[index].extras.extra(), false);
        let mut keys = own.clone().unwrap_or_default();
        for &(column, key, usual) in &columns {
            let place = keys.iter().position(|it| it.0 == key);
            let old = place.map(|it| &*keys[it].1);
            let shown = old.map(|it| text_of(it).unwrap_or_else(|| it.get().into()));
            if row.shows(column, &shown.unwrap_or_default()) {
                continue;
            }
            match (value(table, row, column, usual)?, place) {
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

fn value(table: &Table, row: &Row, column: usize, usual: Type) -> Result<Option<Box<RawValue>>> {
    let text = row.text(column);
    // Zeros in front show that it is a code.
    let is_code = text.starts_with('0') && text[1..].starts_with(|it: char| it.is_ascii_digit());
    let json = match text.to_lowercase().as_str() {
        "" => return Ok(None),
        _ if usual == Type::Text || row.cell(column).starts_with('\'') => None,
        word if usual == Type::Truth => {
            match TRUTHS.iter().find(|it| it.1.split(' ').any(|it| it == word)) {
                Some(truth) => Some(truth.0.to_owned()),
                None => {
                    return Err(table.must_be(
                        row,
                        column,
                        "true or false, as on the other levels",
                    ));
                }
            }
        }
        _ if usual == Type::Number && !is_number(&text) => {
            return Err(table.must_be(row, column, "a number, as on the other levels"));
        }
        _ if is_code && usual != Type::Number => None,
        word @ ("true" | "false" | "null") => Some(word.to_owned()),
        _ if text.parse::<i128>().is_ok() => text.parse().ok().map(|it: i128| it.to_string()),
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

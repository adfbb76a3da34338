//! Reads the top of a file: a pack, or a lone level in its place.

use super::level;
use super::object::{Notes, Object};
use super::value::{Value, compact};
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};
use crate::{Pack, Place};

const KEYS: &[&str] = &["format", "name", "incomplete", "recipe", "levels", "extra"];

pub(in crate::notation) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut tally = Tally::default();
    let pack = top(text, &mut tally).map_err(ReadError::Unreadable)?;
    tally.finish(pack)
}

/// Gives the levels to `tally`, and returns the rest of the pack.
fn top(text: &str, tally: &mut Tally) -> Result<Pack, String> {
    if text.trim_start().starts_with('[') {
        return Err(r#"it is a list, not a pack; write {"format": 1, "levels": [...]}"#.into());
    }
    let mut object: Object =
        serde_json::from_str(text).map_err(|error| format!("it is not valid JSON: {error}"))?;
    // First of all, since any other key may mean something else in a later format.
    object.optional("format", check_format)?;
    let has = |key| object.get(key).is_some();
    if !has("levels") && ["kind", "pieces", "width"].into_iter().any(has) {
        object.forget("format");
        level::read(&object, tally);
        return Ok(Pack::default());
    }

    let mut notes = Notes::default();
    notes.keep_extra(&object);
    notes.keep(|| Place::Top, object.check(KEYS)?);
    let levels = object.required("levels")?.items()?;
    object.required("format").map_err(|missing| format!(r#"{missing}; add "format": 1"#))?;
    let pack = Pack {
        name: object.optional("name", Value::text)?,
        incomplete: object.optional("incomplete", Value::flag)?.unwrap_or(false),
        recipe: object.get("recipe").map(|recipe| compact(recipe.raw)),
        levels: Vec::new(),
        extras: notes.extras,
    };
    notes.warnings.into_iter().for_each(|warning| tally.warn(warning, None));
    for raw in levels {
        match Object::parse(raw) {
            Ok(object) => level::read(&object, tally),
            Err(cause) => tally.reject(None, cause),
        }
    }
    Ok(pack)
}

fn check_format(format: Value) -> Result<(), String> {
    let known = Pack::FORMAT;
    match format.number(1, u32::MAX) {
        Ok(number) if number <= known => Ok(()),
        Ok(number) => Err(format!(
            "it is in pack format {number}, but this slidegen reads only format {known}; upgrade slidegen"
        )),
        Err(_) => Err(format.must_be(&format!("the number {known}"))),
    }
}

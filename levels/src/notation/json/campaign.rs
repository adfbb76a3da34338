//! Reads a pack's `chapters`, and a level's `chapter` and `date`.
//!
//! Format 1 began without them, so a stored pack may have keys of these names that are its game's.
//! A key is ours only if it would be written back the same. Any other is kept.

use super::object::{Foreign, Notes, Object};
use super::value::Value;
use crate::{Chapter, Date, Place};

pub(super) fn chapters(unknown: &mut Foreign, notes: &mut Notes) -> Vec<Chapter> {
    let chapters = unknown.claim("chapters", notes, |list| {
        let chapters = list.each("chapter", |_, raw| listed_chapter(&Object::parse(raw)?))?;
        if chapters.is_empty() { Err(list.must_be("a list of chapters")) } else { Ok(chapters) }
    });
    chapters.unwrap_or_default()
}

fn listed_chapter(object: &Object) -> Result<Chapter, String> {
    let Foreign(mut keys) = object.check(&[])?;
    let place = keys.iter().position(|(key, _)| key == "name").ok_or(r#""name" is missing"#)?;
    let mut chapter = Chapter::new(Value { key: "name", raw: &keys.remove(place).1 }.text()?);
    chapter.extras.extend(Place::Top, keys);
    Ok(chapter)
}

pub(super) fn chapter(unknown: &mut Foreign, notes: &mut Notes) -> Option<String> {
    unknown.claim("chapter", notes, |value| value.text())
}

pub(super) fn date(unknown: &mut Foreign, notes: &mut Notes) -> Option<Date> {
    unknown.claim("date", notes, |value| value.text()?.parse().map_err(|it| format!("{it}")))
}

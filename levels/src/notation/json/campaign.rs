//! Reads a pack's `chapters`, and a level's `chapter`, `date`, `limits` and `pinned`.
//!
//! Format 1 began without them, so a stored pack may have keys of these names that are its game's.
//! A key is ours only if it would be written back the same. Any other is kept.

use std::collections::BTreeSet;

use super::object::{Foreign, Notes, Object};
use super::value::Value;
use crate::sorting::set_of;
use crate::{Chapter, Date, Kind, Pin, Place, PlayLimits};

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

pub(super) fn limits(kind: Kind, unknown: &mut Foreign, notes: &mut Notes) -> PlayLimits {
    let limits = unknown.claim("limits", notes, |value| {
        if !kind.has_par() {
            return Err(format!("{} has no limits", kind.a_level()));
        }
        let object = Object::parse(value.raw)?;
        let Foreign(others) = object.check(&["moves", "seconds"])?;
        let most = |key| object.optional(key, |it| it.number(1, u32::MAX));
        let limits = PlayLimits { moves: most("moves")?, seconds: most("seconds")? }.any();
        let wanted = r#"an object with only "moves", "seconds" or both"#;
        limits.filter(|_| others.is_empty()).ok_or_else(|| value.must_be(wanted))
    });
    limits.unwrap_or_default()
}

pub(super) fn pinned(unknown: &mut Foreign, notes: &mut Notes) -> BTreeSet<Pin> {
    let pinned = unknown.claim("pinned", notes, |list| {
        let pins = list.each("item", |_, raw| Value { raw, ..list }.word())?;
        if pins.is_empty() { Err(list.must_be("a list of values")) } else { Ok(pins) }
    });
    set_of(pinned.into_iter().flatten())
}

//! One JSON object: finding our keys in it, and keeping the game's.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::strays;
use super::value::{Value, compact, excerpt};
use crate::words::closest;
use crate::{Extras, Kind, Place};

/// The keys of an object in file order, repeats included, with their values unparsed.
pub(crate) struct Object<'a>(Vec<(Cow<'a, str>, &'a RawValue)>);

/// What reading a pack or a level turns up on the side.
#[derive(Default)]
pub(super) struct Notes {
    /// The kind of the level, once that is known.
    pub kind: Option<Kind>,
    pub extras: Extras,
    pub warnings: Vec<String>,
}

/// The keys of an object that are not ours.
#[must_use]
pub(crate) struct Foreign(pub Vec<(String, Box<RawValue>)>);

impl<'a> Object<'a> {
    pub fn parse(raw: &'a RawValue) -> Result<Self, String> {
        serde_json::from_str(raw.get())
            .map_err(|_| format!("expected an object with keys, not {}", excerpt(raw)))
    }

    /// The value of `key`, in any letter case. A null counts as no value.
    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        let &(_, raw) = self.0.iter().find(|(typed, _)| typed.eq_ignore_ascii_case(key))?;
        (raw.get() != "null").then_some(Value { key, raw })
    }

    pub fn required(&self, key: &'static str) -> Result<Value<'a>, String> {
        self.get(key).ok_or_else(|| format!("{key:?} is missing"))
    }

    pub fn optional<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(Value<'a>) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.get(key).map(read).transpose()
    }

    /// Drops `key`, so that it is not kept as the game's.
    pub fn forget(&mut self, key: &str) {
        self.0.retain(|(typed, _)| !typed.eq_ignore_ascii_case(key));
    }

    /// Refuses repeated and misspelt keys, and returns those that are not among `ours`.
    ///
    /// Call it before [`Self::required`]: "did you mean" helps more than "is missing".
    pub fn check(&self, ours: &[&'static str]) -> Result<Foreign, String> {
        let twice = |key: &str| format!("the key {key:?} occurs twice; keep one");
        let (mut seen_ours, mut seen_foreign) = (0_u64, BTreeSet::new());
        let mut foreign = Vec::new();
        for (typed, raw) in &self.0 {
            match ours.iter().position(|key| key.eq_ignore_ascii_case(typed)) {
                Some(index) if seen_ours & 1 << index != 0 => return Err(twice(ours[index])),
                Some(index) => seen_ours |= 1 << index,
                None if !seen_foreign.insert(typed) => return Err(twice(typed)),
                None => {
                    self.check_spelling(typed, ours)?;
                    foreign.push((typed.to_string(), compact(raw)));
                }
            }
        }
        Ok(Foreign(foreign))
    }

    fn check_spelling(&self, typed: &str, ours: &[&'static str]) -> Result<(), String> {
        let Some(meant) = closest(typed, ours.iter().copied()) else { return Ok(()) };
        // Slips seldom hit the first letter, so `weight` beside `height` is a word of its own.
        if !typed.to_lowercase().starts_with(&meant[..1]) && self.get(meant).is_some() {
            return Ok(());
        }
        Err(format!(
            "unknown key {typed:?}; did you mean {meant:?}? A game's own data goes under \"extra\""
        ))
    }
}

impl Foreign {
    /// Takes out a `key` that came into the format after its first release, if `read` accepts its
    /// value. If not, it is a game's own from before then, and is kept in `notes`.
    pub(super) fn claim<T>(
        &mut self,
        key: &'static str,
        notes: &mut Notes,
        read: impl FnOnce(Value) -> Result<T, String>,
    ) -> Option<T> {
        let (name, raw) = self.0.remove(self.0.iter().position(|it| it.0 == key)?);
        let cause = match read(Value { key, raw: &raw }) {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        // These say that there is none, which needs no warning.
        if !["null", "[]"].contains(&raw.get()) {
            notes.warnings.push(format!("the key {key:?} is kept, but not used: {cause}"));
        }
        notes.extras.push(Place::Top, name, raw);
        None
    }
}

impl Notes {
    /// Keeps each of the game's keys, with a warning.
    pub fn keep(&mut self, place: impl FnOnce() -> Place, foreign: Foreign) {
        if foreign.0.is_empty() {
            return;
        }
        let (place, mut kept) = (place(), foreign.0);
        // A cell that is listed twice has one place, where a key must not repeat.
        if matches!(place, Place::Cell(_) | Place::CrateCell(_))
            && !self.extras.at(&place).is_empty()
        {
            kept.clear();
        }
        kept.iter().for_each(|(key, _)| self.warn_of_unknown(&place, key));
        self.extras.extend(place, kept);
    }

    fn warn_of_unknown(&mut self, place: &Place, key: &str) {
        let advice = self.kind.and_then(|it| strays::advice(it, place, key)).unwrap_or_default();
        self.warnings.push(format!(
            "unknown key {key:?} is kept, but a game's own data belongs under \"extra\"{advice}"
        ));
    }

    /// Keeps the `extra` of a pack or a level.
    pub fn keep_extra(&mut self, object: &Object) {
        if let Some(extra) = object.get("extra") {
            self.extras.push(Place::Top, extra.key.into(), compact(extra.raw));
        }
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Entries)
    }
}

struct Entries;

/// A bare `Cow` would copy every key; this one borrows those without escapes.
#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Visitor<'de> for Entries {
    type Value = Object<'de>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a pack or a level")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Object<'de>, A::Error> {
        let mut entries = Vec::new();
        while let Some((Key(key), value)) = map.next_entry()? {
            entries.push((key, value));
        }
        Ok(Object(entries))
    }
}

//! The keys of a request, which a call takes one by one. Any that is left over is a mistake.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use slidegen_levels::notation::json;

use crate::error::{Context, Result, bail, ensure};
use crate::{Error, Level, closest};

#[derive(Default)]
pub(crate) struct Request<'a> {
    keys: BTreeMap<String, &'a RawValue>,
    /// The keys that were asked for, to name beside an unknown one.
    known: Vec<&'static str>,
}

impl<'a> Request<'a> {
    pub fn read(text: &'a [u8]) -> Result<Self> {
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let keys = serde_json::from_slice(text).context("the request is not a JSON object")?;
        Ok(Self { keys, known: Vec::new() })
    }

    /// The same request, with this value for `key`.
    pub fn with(mut self, key: &str, value: &'a RawValue) -> Self {
        self.keys.insert(key.into(), value);
        self
    }

    /// The value of `key`, unless that is left out or `null`.
    pub(super) fn optional<T: Deserialize<'a>>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.known.push(key);
        let value = self.keys.remove(key).map_or("null", RawValue::get);
        serde_json::from_str(value).map_err(|error| {
            // Its line and column are within the value, and would only mislead.
            let cause = error.to_string();
            Error::new(format!(
                "`{key}`: {}",
                cause.rsplit_once(" at line ").map_or(&*cause, |it| it.0)
            ))
        })
    }

    pub(super) fn required<T: Deserialize<'a>>(&mut self, key: &'static str) -> Result<T> {
        self.optional(key)?.ok_or_else(|| Error::new(format!("the request needs a `{key}`")))
    }

    /// A whole number. Godot writes those as `5.0`.
    pub(super) fn count(&mut self, key: &'static str) -> Result<Option<u64>> {
        match self.optional::<f64>(key)? {
            Some(number) if number < 1.0 || number.fract() != 0.0 => {
                bail!("`{key}` must be a whole number from 1 up")
            }
            number => Ok(number.map(|it| it as u64)),
        }
    }

    /// Text, or a whole number that stands for its digits.
    pub(super) fn seed(&mut self) -> Result<Option<String>> {
        match self.optional("seed")? {
            None => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(Value::Number(number)) if !number.is_f64() => Ok(Some(number.to_string())),
            Some(_) => bail!("`seed` must be text or a whole number"),
        }
    }

    /// The JSON of its `level`.
    pub(super) fn level_text(&mut self) -> Result<&'a str> {
        let text = self.required::<&RawValue>("level")?.get();
        ensure!(text.starts_with(['{', '[']), "`level` must be an object, as in a pack");
        Ok(text)
    }

    pub(super) fn level(&mut self) -> Result<Level> {
        let text = self.level_text()?;
        only(json::read(text).context("`level`")?.pack.levels)
    }

    pub(super) fn finish(self) -> Result<()> {
        let Some(key) = self.keys.into_keys().next() else { return Ok(()) };
        match closest(&key, self.known.iter().copied()) {
            Some(meant) => bail!("unknown key {key:?}; did you mean `{meant}`?"),
            None => bail!("unknown key {key:?}; this call takes {}", self.known.join(", ")),
        }
    }
}

/// The level of a request, which could have sent a pack in its place.
pub(super) fn only(levels: Vec<Level>) -> Result<Level> {
    match <[Level; 1]>::try_from(levels) {
        Ok([level]) => Ok(level),
        Err(levels) => bail!("send one level, not {}", levels.len()),
    }
}

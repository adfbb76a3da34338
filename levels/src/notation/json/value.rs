//! One JSON value, read as the type that its key calls for.

use std::str::FromStr;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::object::Object;
use crate::words::UnknownWord;

/// A value that is well-formed JSON, and the key that errors about it name.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub key: &'static str,
    pub raw: &'a RawValue,
}

impl<'a> Value<'a> {
    pub fn text(self) -> Result<String, String> {
        serde_json::from_str(self.raw.get()).map_err(|_| self.must_be("text in quotes"))
    }

    pub fn word<T: FromStr<Err = UnknownWord>>(self) -> Result<T, String> {
        self.text()?.parse().map_err(|error: UnknownWord| error.to_string())
    }

    pub fn flag(self) -> Result<bool, String> {
        self.raw.get().parse().map_err(|_| self.must_be("true or false"))
    }

    /// A whole number from `lowest` to `highest`. Some tools write 3 as `3.0`.
    pub fn number<T>(self, lowest: T, highest: T) -> Result<T, String>
    where
        T: Copy + Into<f64> + TryFrom<u32> + std::fmt::Display,
    {
        (serde_json::from_str::<f64>(self.raw.get()).ok())
            .filter(|number| number.fract() == 0.0)
            .filter(|number| (lowest.into()..=highest.into()).contains(number))
            .and_then(|number| T::try_from(number as u32).ok())
            .ok_or_else(|| self.must_be(&format!("a whole number from {lowest} to {highest}")))
    }

    pub fn items(self) -> Result<Vec<&'a RawValue>, String> {
        serde_json::from_str(self.raw.get()).map_err(|_| self.must_be("a list"))
    }

    /// A list of objects that have just the keys of `T`, as slidegen writes them. One pass reads
    /// it, without a table of keys for each; anything else is left to [`Self::each`].
    pub fn plain<T: Deserialize<'a>>(self) -> Option<Vec<T>> {
        // Serde would take a list in place of an object.
        let within = self.raw.get().strip_prefix('[')?;
        if within.contains('[') { None } else { serde_json::from_str(self.raw.get()).ok() }
    }

    /// Reads each item of a list, with its index. An error starts with `noun` and its number.
    pub fn each<T>(
        self,
        noun: &str,
        read: impl FnMut(usize, &'a RawValue) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        read_each(self.items()?, noun, read)
    }

    /// As [`Self::each`], for items that must be objects. If all are, one pass finds their keys too.
    pub fn each_object<T>(
        self,
        noun: &str,
        mut read: impl FnMut(usize, Object<'a>) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        match serde_json::from_str(self.raw.get()) {
            Ok(objects) => read_each(objects, noun, read),
            Err(_) => self.each(noun, |index, raw| read(index, Object::parse(raw)?)),
        }
    }

    pub fn must_be(self, wanted: &str) -> String {
        format!("{:?} must be {wanted}, not {}", self.key, excerpt(self.raw))
    }
}

fn read_each<I, T>(
    items: Vec<I>,
    noun: &str,
    mut read: impl FnMut(usize, I) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let mut all = Vec::with_capacity(items.len());
    for (index, item) in items.into_iter().enumerate() {
        all.push(read(index, item).map_err(|cause| format!("{noun} {}: {cause}", index + 1))?);
    }
    Ok(all)
}

/// Enough of `raw` to recognise it by in a message.
pub(super) fn excerpt(raw: &RawValue) -> String {
    const LENGTH: usize = 30;
    let text = compact(raw);
    match text.get().char_indices().nth(LENGTH) {
        Some((end, _)) => format!("{}…", &text.get()[..end]),
        None => text.get().to_owned(),
    }
}

/// `raw` without white space between its tokens, so that it fits on a level's line. Numbers keep
/// their digits and keys their order, which a round trip through a tree would not promise.
pub(in crate::notation) fn compact(raw: &RawValue) -> Box<RawValue> {
    let (mut in_string, mut escaped) = (false, false);
    let mut text = raw.get().to_owned();
    text.retain(|mark| {
        in_string ^= mark == '"' && !escaped;
        escaped = mark == '\\' && !escaped;
        in_string || !mark.is_ascii_whitespace()
    });
    RawValue::from_string(text).expect("JSON stays JSON without its white space")
}

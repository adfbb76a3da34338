//! Reading a recipe's keys in each form that people write them in.

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use slidegen_levels::Date;
use slidegen_levels::words::number;

/// Reads a string or a whole number as text, so that `empty = 2` is as good as `empty = "2"`.
pub(super) fn text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    match Value::deserialize(from)? {
        Value::String(text) => Ok(text),
        Value::Number(number) if !number.is_f64() => Ok(number.to_string()),
        _ => Err(de::Error::custom("expected text in quotes, or a whole number")),
    }
}

/// Has files hold these types as the text that they display and parse.
macro_rules! serde_as_text {
    ($($type:ty),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                super::lenient::text(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

pub(super) use serde_as_text;

pub(super) fn some_text<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    text(from).map(Some)
}

pub(super) fn some_number<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    from: D,
) -> Result<Option<T>, D::Error> {
    number(from).map(Some)
}

pub(super) fn some_numbers<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Vec<u32>>, D::Error> {
    #[derive(Deserialize)]
    struct Number(#[serde(deserialize_with = "number")] u32);
    Ok(Some(Vec::deserialize(from)?.into_iter().map(|Number(it)| it).collect()))
}

/// A date in quotes, or one of TOML's own.
pub(super) fn some_date<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Date>, D::Error> {
    let text = match with_dates_as_text(Value::deserialize(from)?) {
        Value::String(text) => text,
        other => other.to_string(),
    };
    text.trim().parse().map(Some).map_err(de::Error::custom)
}

/// Any TOML, as JSON.
pub(super) fn some_json<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Ok(Some(with_dates_as_text(Value::deserialize(from)?)))
}

/// TOML hands each of its dates and times to serde as a table of one private key.
fn with_dates_as_text(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_dates_as_text).collect(),
        Value::Object(keys) => match toml::value::Datetime::deserialize(&keys) {
            Ok(date) => date.to_string().into(),
            Err(_) => keys.into_iter().map(|(key, it)| (key, with_dates_as_text(it))).collect(),
        },
        plain => plain,
    }
}

//! Reading a recipe's keys in each form that people write them in.

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use slidegen_levels::Date;
use slidegen_levels::words::number;

use super::values::{Span, text};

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

pub(super) fn some_curve<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Span>, D::Error> {
    Span::curve(&text(from)?).map(Some).map_err(de::Error::custom)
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

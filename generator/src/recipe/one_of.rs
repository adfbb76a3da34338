//! A key that takes one value, or a list from which each level draws one.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{RecipeError, lenient, require};

/// The most values in a list. Each has searches of its own, which take memory.
const MAX_VALUES: usize = 1000;

/// One or more values. A flag parts them by commas, and a file may also list them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneOf<T>(Vec<T>);

impl<T> OneOf<T> {
    pub(crate) fn first(&self) -> &T {
        &self.0[0]
    }

    pub(crate) fn map<U>(&self, change: impl Fn(&T) -> U) -> OneOf<U> {
        OneOf(self.iter().map(change).collect())
    }
}

impl<T: FromStr<Err = RecipeError>> OneOf<T> {
    fn parse(texts: &[&str]) -> Result<Self, RecipeError> {
        let mut texts = Vec::from_iter(texts.iter().flat_map(|it| it.split(',')));
        if texts.iter().any(|it| !it.trim().is_empty()) {
            texts.retain(|it| !it.trim().is_empty());
        }
        require!(!texts.is_empty(), "the list is empty; give a value, or leave the key out");
        require!(texts.len() <= MAX_VALUES, "a list holds at most {MAX_VALUES} values");
        let is_number = |text: &&str| text.trim().parse::<u32>().is_ok();
        require!(
            texts.len() == 1 || !texts.iter().all(is_number),
            "{:?} could be one size or several; write each as width and height, as in 5x4 or \
             5x5,4x4",
            texts.join(",")
        );
        texts.into_iter().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl<T> From<T> for OneOf<T> {
    fn from(only: T) -> Self {
        Self(vec![only])
    }
}

impl<T> Deref for OneOf<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: FromStr<Err = RecipeError>> FromStr for OneOf<T> {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        Self::parse(&[text])
    }
}

impl<T: fmt::Display> fmt::Display for OneOf<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.map(T::to_string).join(", "))
    }
}

impl<T: Serialize> Serialize for OneOf<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [only] => only.serialize(to),
            several => several.serialize(to),
        }
    }
}

impl<'de, T: FromStr<Err = RecipeError>> Deserialize<'de> for OneOf<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let values = match Value::deserialize(from)? {
            Value::Array(values) => values,
            only => vec![only],
        };
        let texts: Result<Vec<String>, _> = values.into_iter().map(lenient::text).collect();
        let texts = texts.map_err(de::Error::custom)?;
        Self::parse(&Vec::from_iter(texts.iter().map(String::as_str))).map_err(de::Error::custom)
    }
}

//! A `key: value` line, and the ways to read its value.

use std::str::FromStr;

use crate::notation::lines::{self, Line, excerpt};
use crate::text::unquote;
use crate::words::UnknownWord;

/// The keys that levels of every kind have.
pub(super) const COMMON_KEYS: &[&str] = &["kind", "name", "id", "size", "par", "grade", "stars"];

/// A `key: value` line.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub line: Line<'a>,
    pub key: &'a str,
    pub value: &'a str,
}

/// Other spellings of keys, each with the usual one.
const ALIASES: &[(&str, &str)] = &[
    ("goal", "goals"),
    ("color", "colours"),
    ("colors", "colours"),
    ("colour", "colours"),
    ("gate", "covered gates"),
    ("gates", "covered gates"),
];

impl<'a> Entry<'a> {
    pub fn of(line: Line<'a>) -> Option<Self> {
        let (key, value) = line.text.split_once(':')?;
        (!key.contains('"')).then(|| Self::new(line, key.trim_end(), value))
    }

    pub fn new(line: Line<'a>, key: &'a str, value: &'a str) -> Self {
        let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(key));
        Self { line, key: alias.map_or(key, |it| it.1), value: value.trim() }
    }

    /// Whether it has this `key`, in any letter case, and with `_` or `-` for a space.
    pub fn is(&self, key: &str) -> bool {
        let plain = |byte: u8| if b"_-".contains(&byte) { b' ' } else { byte.to_ascii_lowercase() };
        self.key.len() == key.len() && self.key.bytes().map(plain).eq(key.bytes().map(plain))
    }

    /// The value without a `#` comment, for keys whose value is not free text.
    pub fn words(&self) -> &'a str {
        lines::before_comment(self.value, "#")
    }

    /// The `N` whole numbers that the value consists of.
    pub fn numbers<T: FromStr, const N: usize>(&self) -> Option<[T; N]> {
        let words = self.words().split(|it: char| it.is_whitespace() || "xX×,/".contains(it));
        let numbers = words.filter(|it| !it.is_empty()).map(|it| lines::digits(it)?.parse().ok());
        numbers.take(N + 1).collect::<Option<Vec<T>>>()?.try_into().ok()
    }

    /// The value, which is one of the words of `T`.
    pub fn word<T: FromStr<Err = UnknownWord>>(&self) -> Result<T, String> {
        self.words().trim_matches('"').parse().map_err(|error| self.line.fault(error))
    }

    /// The value, which is free text.
    pub fn phrase(&self) -> Result<String, String> {
        unquote(self.value).map_err(|cause| self.line.fault(cause))
    }

    pub fn must_be(&self, wanted: &str) -> String {
        self.line.fault(format_args!("{} must be {wanted}, not {}", self.key, excerpt(self.value)))
    }
}

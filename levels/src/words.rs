//! Words that users type: looking them up, and guessing what a wrong one meant.

use std::borrow::Cow;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer};

/// The known word that `typed` looks like a misspelling of, if any.
///
/// ```
/// use slidegen_levels::words::closest;
/// assert_eq!(closest("blokers", ["gates", "blockers"]), Some("blockers"));
/// assert_eq!(closest("colour", ["gates", "blockers"]), None);
/// ```
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    // Short words lie close to unrelated ones ("tag" and "par"), so they are allowed fewer edits.
    let room = |word: &str| match word.len() {
        0..=2 => 0,
        3..=6 => 1,
        _ => 2,
    };
    known
        .into_iter()
        .filter(|word| typed.len().abs_diff(word.len()) <= room(word))
        .map(|word| (strsim::osa_distance(&typed, word), word))
        .filter(|&(distance, word)| distance <= room(word))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, word)| word)
}

/// `text` with its control characters as JSON escapes, so that a terminal shows them and does not
/// obey them. Line feeds are kept.
///
/// ```
/// assert_eq!(slidegen_levels::words::printable("é\u{1b}[2J"), r"é\u001b[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_obeyed = |mark: char| match mark {
        '\n' => false,
        // Line and paragraph separators, and the marks that reorder text.
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        _ => mark.is_control(),
    };
    if !text.contains(is_obeyed) {
        return text.into();
    }
    let shown = |mark: char| {
        if is_obeyed(mark) { format!("\\u{:04x}", u32::from(mark)) } else { mark.to_string() }
    };
    text.chars().map(shown).collect()
}

/// Reads a number for serde, whether or not it is in quotes.
pub fn number<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    struct Number<T>(PhantomData<T>);
    impl<T: DeserializeOwned> de::Visitor<'_> for Number<T> {
        type Value = T;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a number")
        }

        fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
            T::deserialize(number.into_deserializer())
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
            T::deserialize(number.into_deserializer())
        }

        fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
            T::deserialize(number.into_deserializer())
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            match (text.trim().parse(), text.trim().parse()) {
                (Ok(whole), _) => self.visit_i64(whole),
                (_, Ok(fraction)) => self.visit_f64(fraction),
                _ => Err(E::invalid_value(de::Unexpected::Str(text), &self)),
            }
        }
    }
    from.deserialize_any(Number(PhantomData))
}

/// `1 level`, `2 levels`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A word that is none of those allowed in its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} {typed:?}; use one of: {}", known.join(", "))]
pub struct UnknownWord {
    what: &'static str,
    typed: String,
    known: &'static [&'static str],
}

impl UnknownWord {
    /// Says that `typed` names no `what`, and that the `known` words do.
    pub fn new(what: &'static str, typed: &str, known: &'static [&'static str]) -> Self {
        Self { what, typed: typed.to_owned(), known }
    }
}

/// Gives a fieldless enum its words: `ALL`, `NAMES`, `name`, `Display`, serde's traits, and a
/// `FromStr` that ignores letter case.
#[macro_export]
macro_rules! named {
    ($type:ident, $what:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every value, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            /// The word for each of [`Self::ALL`].
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            /// The word for this value in files and flags.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::words::UnknownWord;

            fn from_str(word: &str) -> ::std::result::Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(word.trim()));
                found.copied().ok_or_else(|| Self::Err::new($what, word, Self::NAMES))
            }
        }

        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, to: S) -> ::std::result::Result<S::Ok, S::Error> {
                to.serialize_str(self.name())
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                <String as ::serde::Deserialize>::deserialize(from)?.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}

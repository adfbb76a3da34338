//! The values at the top of a file: one, or several as in JSON Lines.
//!
//! People add titles, comments and trailing commas to JSON. Where a file does not parse, those are
//! overwritten with spaces, which leaves every line and column where it was.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::object::Object;
use crate::notation::ReadError;
use crate::notation::likeness::Likeness;
use crate::notation::tally::{MAX_LEVELS, Tally, check_count};

/// More lines than this before the JSON are no title.
const MAX_TITLE_LINES: usize = 8;

pub(in crate::notation) enum Top<'a> {
    Object(Object<'a>),
    List(Vec<&'a RawValue>),
}

/// How much `text` looks like JSON of a notation, given whether it has that notation's own keys.
pub(in crate::notation) fn likeness(text: &str, has_own_keys: bool) -> Likeness {
    match start(text) {
        Some((_, 0)) if has_own_keys => Likeness::Certain,
        Some((_, 0)) => Likeness::SyntaxOnly,
        Some(_) => Likeness::Faint,
        // A word in brackets heads a section in other programs' files.
        None if text
            .trim_start()
            .strip_prefix('[')
            .is_some_and(|it| !it.starts_with(char::is_alphabetic)) =>
        {
            Likeness::Faint
        }
        None => Likeness::None,
    }
}

/// Whether `key` stands in quotes near the start of `text`.
pub(in crate::notation) fn has_key(text: &str, key: &str) -> bool {
    let (head, quoted) = (&text.as_bytes()[..text.len().min(1 << 16)], format!("{key:?}"));
    head.windows(quoted.len()).any(|it| it.eq_ignore_ascii_case(quoted.as_bytes()))
}

/// Hands the values at the top of `text` to `read`.
pub(in crate::notation) fn read<T>(
    text: &str,
    read: impl FnOnce(Vec<Top>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let tidied;
    let tops = match parse(text) {
        Ok(tops) => tops,
        Err(_) => {
            tidied = tidy(text);
            parse(&tidied)
                .map_err(|error| ReadError::Unreadable(format!("it is not valid JSON: {error}")))?
        }
    };
    check_count(tops.len())?;
    read(tops)
}

/// Hands each level of a list to `read`, unless the list is too long.
pub(in crate::notation) fn each_level(
    list: Vec<&RawValue>,
    tally: &mut Tally,
    read: impl Fn(Object, &mut Tally) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    tally.make_room(list.len())?;
    for raw in list {
        match Object::parse(raw) {
            Ok(object) => read(object, tally)?,
            Err(cause) => tally.reject(None, cause),
        }
    }
    Ok(())
}

fn parse(text: &str) -> serde_json::Result<Vec<Top<'_>>> {
    serde_json::Deserializer::from_str(text).into_iter().take(MAX_LEVELS + 1).collect()
}

/// Where the JSON begins, and how many lines of title come before it.
fn start(text: &str) -> Option<(usize, usize)> {
    let (mut rest, mut titles) = (text.trim_start(), 0);
    while !rest.is_empty() && titles <= MAX_TITLE_LINES {
        let in_list = rest.strip_prefix('[').map(str::trim_start);
        if rest.starts_with('{') || in_list.is_some_and(|it| it.starts_with(['{', ']', '/', '#'])) {
            return Some((text.len() - rest.len(), titles));
        }
        let comment = comment_length(rest.as_bytes());
        titles += usize::from(comment.is_none());
        rest = rest[comment.unwrap_or_else(|| line_length(rest.as_bytes()))..].trim_start();
    }
    None
}

/// The length of the comment or Markdown fence that `bytes` start with.
fn comment_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => Some(line_length(bytes)),
        [b'/', b'*', rest @ ..] => rest.windows(2).position(|it| it == b"*/").map(|end| end + 4),
        _ => None,
    }
}

fn line_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len())
}

fn tidy(text: &str) -> Cow<'_, str> {
    let blank =
        |bytes: &mut [u8]| bytes.iter_mut().filter(|it| **it != b'\n').for_each(|it| *it = b' ');
    let mut bytes = text.as_bytes().to_vec();
    let mut at = start(text).map_or(0, |(at, _)| at);
    blank(&mut bytes[..at]);
    // The last mark that was no space, and the last comma if only space has followed it.
    let (mut last, mut comma, mut depth) = (b'[', None, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        if let Some(length) = comment_length(&bytes[at..]) {
            blank(&mut bytes[at..at + length]);
            at += length;
            continue;
        }
        match byte {
            // A comment without its end: the parser says where.
            b'/' => break,
            b'"' => at += string_length(&bytes[at + 1..]),
            b'{' | b'[' => depth += 1,
            b'}' | b']' => {
                depth = depth.saturating_sub(1);
                comma.inspect(|&comma| bytes[comma] = b' ');
            }
            b',' | b';' if depth == 0 => bytes[at] = b' ',
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            comma = (byte == b',' && !b"[{,".contains(&last)).then_some(at);
            last = byte;
        }
        at += 1;
    }
    String::from_utf8(bytes).map_or(text.into(), Cow::Owned)
}

/// How many of `bytes` finish a string, its closing quote included.
fn string_length(bytes: &[u8]) -> usize {
    let mut escaped = false;
    let is_end = |&byte: &u8| {
        let is_end = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        is_end
    };
    bytes.iter().position(is_end).map_or(bytes.len(), |end| end + 1)
}

impl<'de> Deserialize<'de> for Top<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Either)
    }
}

struct Either;

impl<'de> Visitor<'de> for Either {
    type Value = Top<'de>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a pack, a level or a list of levels")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Top<'de>, A::Error> {
        Object::deserialize(MapAccessDeserializer::new(map)).map(Top::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Top<'de>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Top::List)
    }
}

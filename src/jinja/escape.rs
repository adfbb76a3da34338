//! Keeping a level's text as text in what a template writes.
//!
//! People write both `"name": {{ level.name }}` and `"name": "{{ level.name }}"`, and the engine
//! cannot tell which it is printing. So each value is first printed as JSON between two marks, and
//! is spelt for its place once the text around it is known.

use std::fmt::Write;

use minijinja::value::ValueKind;
use minijinja::{AutoEscape, Environment, Error, Output, State, Value, escape_formatter};
use slidegen_levels::spreadsheet::inert;
use slidegen_levels::words::printable;

use super::helpers::{to_json, weigh};

/// JSON never has this unescaped.
const MARK: char = '\u{1}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escape {
    Markup,
    Json,
    Yaml,
    Toml,
    /// Strings as in JSON, in a language whose strings may hold expressions.
    Code,
    Python,
    /// Code with `\u{27}` for `\u0027`.
    Braced,
    Lua,
    Table,
    Plain,
}

const ENDINGS: [(Escape, &str); 9] = [
    (Escape::Markup, "html htm xhtml xml svg plist tmx"),
    (Escape::Json, "json jsonl ndjson tres tscn"),
    (Escape::Yaml, "yaml yml asset"),
    (Escape::Toml, "toml"),
    (Escape::Code, "gd cs js mjs ts dart kt java go c cpp h"),
    (Escape::Python, "py"),
    (Escape::Braced, "rs swift"),
    (Escape::Lua, "lua"),
    (Escape::Table, "csv tsv"),
];

/// Where a value is printed.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Open,
    /// Within this quote.
    Quoted(char),
    /// In a comment that ends with its line.
    Comment,
}

impl Escape {
    /// That for the first of some file `endings` that calls for any.
    pub fn of<'a>(endings: impl IntoIterator<Item = &'a str>) -> Self {
        let known = |ending: &str| {
            ENDINGS.iter().find(|it| it.1.split(' ').any(|it| it.eq_ignore_ascii_case(ending)))
        };
        endings.into_iter().find_map(known).map_or(Self::Plain, |it| it.0)
    }

    pub fn install(self, engine: &mut Environment) {
        if self == Self::Markup {
            engine.set_auto_escape_callback(|_| AutoEscape::Html);
            engine.set_formatter(|out, state, value| {
                weigh(state, value, 0)?;
                match value.kind() {
                    ValueKind::None => Ok(()),
                    ValueKind::Bool => Ok(write!(out, "{}", value.is_true())?),
                    _ => escape_formatter(out, state, value),
                }
            });
        } else {
            // With any escaping on, what a macro has printed is not printed afresh.
            engine.set_auto_escape_callback(|_| AutoEscape::Custom("text".into()));
            engine.set_formatter(print);
        }
    }

    /// Spells each value in a `rendered` text.
    pub fn finish(self, rendered: &str) -> String {
        let (mut text, mut place) = (String::with_capacity(rendered.len()), Place::Open);
        let mut parts = rendered.split(MARK);
        while let Some(own) = parts.next() {
            place = self.place_after(own, place);
            text += own;
            let Some(json) = parts.next() else { break };
            // As in `Level_{{ level.id }}`.
            let is_joined = text.ends_with(|it| is_in_names(it) || it == '.')
                || parts.clone().next().is_some_and(|it| it.starts_with(is_in_names));
            text += &self.spelt(json, place, is_joined);
        }
        text
    }

    /// The place after a template's own `text`.
    fn place_after(self, text: &str, mut place: Place) -> Place {
        let (mut marks, is_code) = (text.char_indices(), self != Self::Table);
        let comments = if self == Self::Lua { ["--", "--"] } else { ["//", "# "] };
        while let Some((at, mark)) = marks.next() {
            let is_comment = || comments.iter().any(|it| text[at..].starts_with(it));
            match (mark, place) {
                ('\\', Place::Quoted(_)) if is_code => _ = marks.next(),
                ('"', Place::Open) => place = Place::Quoted(mark),
                ('\'', Place::Open) if is_code => place = Place::Quoted(mark),
                (_, Place::Open) if is_code && is_comment() => place = Place::Comment,
                // That quote was an apostrophe.
                ('\n', Place::Comment | Place::Quoted('\'')) => place = Place::Open,
                _ if place == Place::Quoted(mark) => place = Place::Open,
                _ => {}
            }
        }
        place
    }

    /// A value, given as `json`, in this `place`. It may be joined to a name.
    fn spelt(self, json: &str, place: Place, is_joined: bool) -> String {
        let string = serde_json::from_str::<String>(json).ok();
        let is_scalar = string.is_none() && !json.starts_with(['[', '{']);
        let text = string.as_deref().unwrap_or(json);
        match (self, place) {
            (Self::Table, _) if json == "null" => String::new(),
            _ if is_scalar => self.syntax(json),
            (Self::Markup | Self::Plain, _) => printable(text).into(),
            (Self::Table, Place::Quoted(_)) => inert(text).replace('"', "\"\""),
            (Self::Table, _) if text.contains([',', ';', '\t', '"', '\n', '\r']) => {
                format!("\"{}\"", self.spelt(json, Place::Quoted('"'), false))
            }
            (Self::Table, _) => inert(text),
            // These take no backslash for an escape.
            (Self::Yaml | Self::Toml, Place::Quoted('\'')) => {
                printable(text).replace('\'', "''").replace('\n', " ")
            }
            (_, Place::Quoted(quote)) => self.within(quote, text),
            (_, Place::Comment) => self.within('"', text),
            _ if is_joined && string.is_some() => text.replace(|it| !is_in_names(it), "_"),
            _ => self.literal(json),
        }
    }

    /// `json`, as this language writes it.
    fn literal(self, json: &str) -> String {
        let (mut spelt, mut rest) = (String::new(), json);
        while let Some((before, from)) = rest.find('"').map(|at| rest.split_at(at)) {
            let mut strings = serde_json::Deserializer::from_str(from).into_iter::<String>();
            let string = self.within('"', &strings.next().and_then(Result::ok).unwrap_or_default());
            rest = &from[strings.byte_offset().max(1)..];
            let (open, close) =
                if self == Self::Lua && rest.starts_with(':') { ("[", "]") } else { ("", "") };
            _ = write!(spelt, "{}{open}\"{string}\"{close}", self.syntax(before));
        }
        spelt + &self.syntax(rest)
    }

    /// Some `json` that has no string in it, as this language writes it.
    fn syntax(self, json: &str) -> String {
        let changes: &[_] = match self {
            Self::Toml => &[(":", "=")],
            Self::Python => &[("true", "True"), ("false", "False"), ("null", "None")],
            Self::Lua => &[("[", "{"), ("]", "}"), (":", "="), ("null", "nil")],
            _ => &[],
        };
        changes.iter().fold(json.into(), |text, (from, to)| text.replace(from, to))
    }

    /// No mark of `text` is left that could end a string or a comment, or start an expression in one.
    fn within(self, quote: char, text: &str) -> String {
        let (mut spelt, mut last) = (String::new(), ' ');
        for mark in text.chars() {
            let (code, is_obeyed) =
                (u32::from(mark), printable(mark.encode_utf8(&mut [0; 4])).len() > 4);
            let is_syntax = mark == quote
                || !matches!(self, Self::Json | Self::Yaml | Self::Toml)
                    && matches!((last, mark), (_, '`' | '$') | ('*' | '<', '/'));
            _ = match mark {
                '"' | '\\' => write!(spelt, "\\{mark}"),
                '\n' => write!(spelt, "\\n"),
                _ if !is_obeyed && !is_syntax => write!(spelt, "{mark}"),
                _ if matches!(self, Self::Braced | Self::Lua) => write!(spelt, "\\u{{{code:x}}}"),
                _ => write!(spelt, "\\u{code:04x}"),
            };
            last = mark;
        }
        spelt
    }
}

fn is_in_names(mark: char) -> bool {
    mark.is_alphanumeric() || mark == '_'
}

fn print(out: &mut Output, state: &mut State, value: &Value) -> Result<(), Error> {
    if value.is_safe() || value.is_undefined() {
        return Ok(out.write_str(value.as_str().unwrap_or_default())?);
    }
    Ok(write!(out, "{MARK}{}{MARK}", to_json(state, value)?)?)
}

//! Keeping a level's text as text in what a template writes.
//!
//! People write both `"name": {{ level.name }}` and `"name": "{{ level.name }}"`, and the engine
//! cannot tell which it is printing. So each value is first printed as JSON between two marks, and
//! is spelt for its place once the text around it is known.

use std::fmt::Write;

use minijinja::{AutoEscape, Environment, Error, Output, State, Value, escape_formatter};
use slidegen_levels::spreadsheet::inert;
use slidegen_levels::words::printable;

use super::helpers::{to_json, weigh};

/// JSON never has this unescaped.
const MARK: char = '\u{1}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escape {
    Markup,
    /// Strings as in JSON.
    Data,
    /// The same, in a language whose strings may hold expressions.
    Code,
    /// The same, but with `\u{27}` for `\u0027`.
    Braced,
    Table,
    Plain,
}

const ENDINGS: [(Escape, &str); 5] = [
    (Escape::Markup, "html htm xhtml xml svg plist tmx"),
    (Escape::Data, "json jsonl ndjson yaml yml asset toml tres tscn"),
    (Escape::Code, "gd cs js mjs ts dart kt java py go c cpp h"),
    (Escape::Braced, "lua rs swift"),
    (Escape::Table, "csv tsv"),
];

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
                weigh(state, value, 0).and_then(|()| escape_formatter(out, state, value))
            });
        } else {
            // With any escaping on, what a macro has printed is not printed afresh.
            engine.set_auto_escape_callback(|_| AutoEscape::Custom("text".into()));
            engine.set_formatter(print);
        }
    }

    /// Spells each value in a `rendered` text.
    pub fn finish(self, rendered: &str) -> String {
        let (mut text, mut quote) = (String::with_capacity(rendered.len()), None);
        for (index, part) in rendered.split(MARK).enumerate() {
            if index % 2 == 0 {
                quote = self.quote_after(part, quote);
                text += part;
            } else {
                text += &self.spelt(part, quote);
            }
        }
        text
    }

    /// The quote that is open after a template's own `text`.
    fn quote_after(self, text: &str, mut quote: Option<char>) -> Option<char> {
        let (mut marks, is_code) = (text.chars(), self != Self::Table);
        while let Some(mark) = marks.next() {
            match (mark, quote) {
                ('\\', Some(_)) if is_code => _ = marks.next(),
                ('"', None) => quote = Some(mark),
                ('\'', None) if is_code => quote = Some(mark),
                // That was an apostrophe in a comment.
                ('\n', Some('\'')) => quote = None,
                _ if Some(mark) == quote => quote = None,
                _ => {}
            }
        }
        quote
    }

    /// A value, given as `json`, where this `quote` is open.
    fn spelt(self, json: &str, quote: Option<char>) -> String {
        let string = serde_json::from_str::<String>(json).ok();
        let is_scalar = string.is_none() && !json.starts_with(['[', '{']);
        let text = string.as_deref().unwrap_or(json);
        match (self, quote) {
            _ if is_scalar => json.into(),
            (Self::Markup | Self::Plain, _) => printable(text).into(),
            (Self::Table, Some(_)) => inert(text).replace('"', "\"\""),
            (Self::Table, None) if text.contains([',', ';', '\t', '"', '\n', '\r']) => {
                format!("\"{}\"", self.spelt(json, Some('"')))
            }
            (Self::Table, None) => inert(text),
            (_, Some(quote)) => self.within(quote, text),
            (_, None) => self.with_strings_spelt(json),
        }
    }

    /// `json`, with each string in it as this language has it.
    fn with_strings_spelt(self, json: &str) -> String {
        let (mut spelt, mut rest) = (String::new(), json);
        while let Some((before, from)) = rest.find('"').map(|at| rest.split_at(at)) {
            let mut strings = serde_json::Deserializer::from_str(from).into_iter::<String>();
            let string = strings.next().and_then(Result::ok).unwrap_or_default();
            _ = write!(spelt, "{before}\"{}\"", self.within('"', &string));
            rest = &from[strings.byte_offset().max(1)..];
        }
        spelt + rest
    }

    /// No mark of `text` is left that could end a string or a comment, or start an expression in one.
    fn within(self, quote: char, text: &str) -> String {
        let (mut spelt, mut last) = (String::new(), ' ');
        for mark in text.chars() {
            let (code, is_obeyed) =
                (u32::from(mark), printable(mark.encode_utf8(&mut [0; 4])).len() > 4);
            let is_syntax = mark == quote
                || self != Self::Data && matches!((last, mark), (_, '`' | '$') | ('*' | '<', '/'));
            _ = match mark {
                '"' | '\\' => write!(spelt, "\\{mark}"),
                '\n' => write!(spelt, "\\n"),
                _ if !is_obeyed && !is_syntax => write!(spelt, "{mark}"),
                _ if self == Self::Braced => write!(spelt, "\\u{{{code:x}}}"),
                _ => write!(spelt, "\\u{code:04x}"),
            };
            last = mark;
        }
        spelt
    }
}

fn print(out: &mut Output, state: &mut State, value: &Value) -> Result<(), Error> {
    if value.is_safe() || value.is_undefined() {
        return Ok(out.write_str(value.as_str().unwrap_or_default())?);
    }
    Ok(write!(out, "{MARK}{}{MARK}", to_json(state, value)?)?)
}

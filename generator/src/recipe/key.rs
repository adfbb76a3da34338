//! What there is to say about a recipe key, beside its type. `settings.rs` declares each key.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde_json::Value;
use slidegen_levels::Kind;

/// A key of a recipe.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// Its name in TOML and JSON. Its flag has hyphens in place of underscores.
    pub name: &'static str,
    /// One or two sentences for the command's help.
    pub help: &'static str,
    /// The kinds of puzzle that take it.
    pub kinds: &'static [Kind],
    /// What it is about.
    pub topic: Topic,
    /// How its flag takes a value, if it has a flag.
    pub flag: Option<Flag>,
    /// Whether the short help shows it.
    pub is_common: bool,
    /// What holds where neither the user nor a preset gives it, for the help.
    pub default: Option<&'static str>,
    /// Another name for its flag.
    pub alias: Option<&'static str>,
    /// The keys whose flags make no sense beside its own.
    pub conflicts: &'static [&'static str],
    /// Turns the text of its flag into the value that a recipe's file would have.
    pub(super) read: fn(&str) -> Result<Value, String>,
}

/// What a key is about. The help lists the topics in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// The pack or the chapter as a whole.
    Pack,
    /// One of the ways to say how hard the levels are. A chapter takes only one of them.
    Difficulty,
    /// How the difficulty varies, and how long to look for it.
    Search,
    /// Where the levels go in the pack.
    Order,
    /// What the levels look like.
    Boards,
}

/// How a flag takes its value. The text is what the help calls that value.
#[derive(Clone, Copy, Debug)]
pub enum Flag {
    /// One value.
    Text(&'static str),
    /// Values with commas between them. The flag may be repeated to give more.
    List(&'static str),
    /// One of these words.
    Word(&'static [&'static str]),
    /// A picture on one line, or the path of a file that holds one. The flag may be repeated.
    File,
    /// No value for true, or `=false`.
    Switch,
}

/// A key without a flag.
pub(super) const fn in_files(kinds: &'static [Kind]) -> Key {
    Key {
        name: "",
        help: "",
        kinds,
        topic: Topic::Boards,
        flag: None,
        is_common: false,
        default: None,
        alias: None,
        conflicts: &[],
        read: |text| Ok(text.into()),
    }
}

pub(super) const fn text(value: &'static str, kinds: &'static [Kind]) -> Key {
    Key { flag: Some(Flag::Text(value)), ..in_files(kinds) }
}

pub(super) const fn range(kinds: &'static [Kind]) -> Key {
    text("A..B", kinds)
}

pub(super) const fn word(words: &'static [&'static str], kinds: &'static [Kind]) -> Key {
    Key { flag: Some(Flag::Word(words)), ..in_files(kinds) }
}

pub(super) const fn list(kinds: &'static [Kind]) -> Key {
    let read = |text: &str| Ok(text.split(',').collect());
    Key { flag: Some(Flag::List("LIST")), read, ..in_files(kinds) }
}

pub(super) const fn file(kinds: &'static [Kind]) -> Key {
    Key { flag: Some(Flag::File), ..in_files(kinds) }
}

pub(super) const fn switch(kinds: &'static [Kind]) -> Key {
    parsed::<bool>(Flag::Switch, kinds)
}

/// A key that a file gives as something other than text, so that `T` must parse its flag.
pub(super) const fn parsed<T>(flag: Flag, kinds: &'static [Kind]) -> Key
where
    T: FromStr<Err: Display> + Serialize,
{
    let read = |text: &str| match text.parse::<T>() {
        Ok(value) => Ok(serde_json::json!(value)),
        Err(error) => Err(error.to_string()),
    };
    Key { flag: Some(flag), read, ..in_files(kinds) }
}

impl Key {
    pub(super) const fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    pub(super) const fn common(self) -> Self {
        Self { is_common: true, ..self }
    }

    pub(super) const fn by_default(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(super) const fn alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub(super) const fn conflicts(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }
}

//! Words for a user, which know where they name an option.
//!
//! Each caller has its own way to write an option: `max_states` is a field to a program and
//! `--max-states` to the command. So a message keeps its options apart from the rest, and above all
//! from the names, paths and other text of users, which no caller may rewrite.

use std::fmt::{self, Display, Write};
use std::ops::{Add, Range};

/// Gives a caller's own word for the option of this name, if it has one.
pub type Spelling = fn(&str) -> Option<String>;

/// Text that may name options. [`message!`](crate::message!) makes one that does, and anything that
/// displays converts into one that does not.
///
/// It does not display, because formatting it into other text would lose its options. Join messages
/// with `+`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    text: String,
    /// The offsets of the backticks that open and close each option.
    backticks: Vec<usize>,
}

/// As `format!`, for a [`Message`]. What the template itself has in backticks is an option, perhaps
/// with a value, as in `` `algorithm quick` ``. Backticks in the arguments are only text.
#[macro_export]
macro_rules! message {
    ($template:literal $($arguments:tt)*) => {
        $crate::Message::format($template, format_args!($template $($arguments)*))
    };
}

impl Message {
    /// The message of the `arguments` that were made from this `template`.
    pub fn format(template: &str, arguments: fmt::Arguments) -> Self {
        let mut writer = Writer { template, message: Self::default() };
        writer.write_fmt(arguments).expect("a string takes any text");
        writer.message
    }

    /// A message of the program's own `words`, in which all that is in backticks is an option.
    pub fn with_options(words: &str) -> Self {
        Self::format(words, format_args!("{words}"))
    }

    /// The name of each option that it mentions.
    pub fn options(&self) -> impl Iterator<Item = &str> {
        self.names().map(|(name, _)| &self.text[name])
    }

    /// Its text. An option stays in backticks unless the `spelling` has a word for it.
    pub fn spelled(&self, spelling: Option<Spelling>) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (name, close) in self.names() {
            if let Some(word) = spelling.and_then(|spell| spell(&self.text[name.clone()])) {
                let (before, value) = (copied..name.start - 1, name.end..close);
                text.extend([&self.text[before], &word, &self.text[value]]);
                copied = close + 1;
            }
        }
        text + &self.text[copied..]
    }

    /// Where the name of each option is, and its closing backtick.
    fn names(&self) -> impl Iterator<Item = (Range<usize>, usize)> {
        self.backticks.chunks_exact(2).map(|pair| {
            let (start, close) = (pair[0] + 1, pair[1]);
            (start..self.text[start..close].find(' ').map_or(close, |space| start + space), close)
        })
    }
}

impl<T: Display> From<T> for Message {
    fn from(text: T) -> Self {
        Self { text: text.to_string(), backticks: Vec::new() }
    }
}

impl<T: Into<Message>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        let more = more.into();
        self.backticks.extend(more.backticks.iter().map(|offset| offset + self.text.len()));
        self.text += &more.text;
        self
    }
}

/// Formatting writes each stretch of a template between its placeholders in one piece, which is how
/// those are told from the arguments.
struct Writer<'a> {
    template: &'a str,
    message: Message,
}

impl Write for Writer<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let Message { text, backticks } = &mut self.message;
        if self.template.split(['{', '}']).any(|stretch| stretch == piece) {
            backticks.extend(piece.match_indices('`').map(|(offset, _)| text.len() + offset));
        }
        text.write_str(piece)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_options_of_a_template_are_spelled() {
        let (file, value) = (String::from("`force`.json"), 3);
        let message = message!("{file} is there; add `force`, or `level {value}`")
            + ", not `out`"
            + message!(", or `secret`");
        assert_eq!(Vec::from_iter(message.options()), ["force", "level", "secret"]);
        let flag: Spelling = |name| (name != "secret").then(|| format!("--{name}"));
        assert_eq!(
            message.spelled(Some(flag)),
            "`force`.json is there; add --force, or --level 3, not `out`, or `secret`"
        );
        assert!(message.spelled(None).contains("add `force`, or `level 3`"));
    }
}

//! Laying out the text that describes a solution.

use serde::Serialize;

/// A part of a solution, in words and in letters.
#[derive(Serialize)]
pub(crate) struct Stage {
    pub text: String,
    pub moves: String,
}

pub(crate) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}

pub(crate) fn numbered(items: impl ExactSizeIterator<Item = String>) -> String {
    let digits = items.len().to_string().len();
    let hanging = format!("\n{}", " ".repeat(digits + 4));
    let line = |(index, item): (usize, String)| {
        format!("  {:digits$}. {}", index + 1, item.replace('\n', &hanging))
    };
    items.enumerate().map(line).collect::<Vec<_>>().join("\n")
}

//! What all notations of plain lines share: numbering, comments, titles, fields and numbers.

use crate::text::unquoted;
pub(super) use crate::text::{digits, excerpt, split};

/// A notation shows itself within this many lines that are not blank or comments.
pub(super) const TELLING_LINES: usize = 1000;
/// Looking at a line stops after this many fields.
const MAX_FIELDS: usize = 1100;

/// Text that is copied from Markdown has this above and below it.
pub(super) const FENCE: &str = "```";

/// A line without the space around it, or any `//` comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Text that is no line of the file, such as the value of a legend's key.
    pub fn unnumbered(text: &'a str) -> Self {
        Self { number: 0, text }
    }

    pub fn fault(self, cause: impl std::fmt::Display) -> String {
        match self.number {
            0 => cause.to_string(),
            number => format!("on line {number}, {cause}"),
        }
    }

    /// The warning that it has no effect.
    pub fn skipped(self, cause: impl std::fmt::Display) -> String {
        match self.number {
            0 => format!("{} is skipped: {cause}", excerpt(self.text)),
            number => format!("line {number} is skipped: {cause}"),
        }
    }
}

/// Every line, the blank included, but those that hold only a `//` comment or a fence.
pub(super) fn all(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, text)| !text.starts_with("//") && !text.starts_with(FENCE));
    lines.map(|(number, text)| Line { number, text: before_comment(text, "//") })
}

/// The lines that are not blank, for a notation in which `#` also starts a comment.
pub(super) fn filled(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    all(text)
        .filter(|line| !is_comment(line.text))
        .map(|line| Line { text: before_comment(line.text, "#"), ..line })
        .filter(|line| !line.text.chars().all(|mark| mark.is_whitespace() || ",;\"".contains(mark)))
}

/// Whether `text` is all a `#` comment.
pub(super) fn is_comment(text: &str) -> bool {
    // A spreadsheet's error in the first column must not hide its row.
    let errors = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];
    text.starts_with('#') && !errors.iter().any(|error| text.starts_with(error))
}

/// `line`, a part of `text`, with the tabs around it, which may stand for empty fields.
pub(super) fn with_tabs<'a>(line: &str, text: &'a str) -> &'a str {
    let start = line.as_ptr().addr() - text.as_ptr().addr();
    let after = text[start + line.len()..].trim_start_matches('\t');
    &text[text[..start].trim_end_matches('\t').len()..text.len() - after.len()]
}

/// Enough of `lines` to tell a notation by.
pub(super) fn telling<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = &'a str> {
    lines.map(|line| line.text).filter(|text| !text.is_empty()).take(TELLING_LINES)
}

/// Each character of `text`, as a string.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The cells of a row: its words if gaps or the marks of a list part several, and else its
/// characters. It stops after `most`.
pub(super) fn cells(text: &str, most: usize) -> Vec<&str> {
    let is_gap = |mark: char| mark.is_whitespace() || ",;|[](){}\"'".contains(mark);
    let words: Vec<&str> = text.split(is_gap).filter(|it| !it.is_empty()).take(most).collect();
    match words[..] {
        [only] => characters(only).take(most).collect(),
        _ => words,
    }
}

/// The characters between the start of its line and `line`, a part of `text`.
pub(super) fn indent(line: &str, text: &str) -> usize {
    let before = &text[..line.as_ptr().addr() - text.as_ptr().addr()];
    before.chars().rev().take_while(|&mark| mark != '\n').count()
}

/// `text` up to a `mark` that follows a space and is not in quotes.
pub(super) fn before_comment<'a>(text: &'a str, mark: &str) -> &'a str {
    if !text.contains(mark) {
        return text;
    }
    let mut spaces = unquoted(text).filter(|(_, it)| it.is_ascii_whitespace());
    let end = spaces.find(|&(at, _)| text[at + 1..].starts_with(mark));
    end.map_or(text, |(at, _)| text[..at].trim_end())
}

/// The fields of a line as a person types it or a spreadsheet saves it, without their quotes.
pub(super) fn fields(text: &str) -> Vec<&str> {
    // Where semicolons or tabs part the fields, a comma is part of a number.
    let commas_part = !text.trim_end_matches(';').contains([';', '\t']);
    let is_gap =
        |it: char| it.is_whitespace() || it == ';' || it == '|' || it == ',' && commas_part;
    // A spreadsheet quotes a whole line that it took for one cell.
    let within = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let bare = split(within.filter(|it| !it.contains('"')).unwrap_or(text), is_gap)
        .map(|field| field.trim_matches(|it: char| it.is_whitespace() || "\"',“”".contains(it)));
    bare.filter(|field| !field.is_empty()).take(MAX_FIELDS).collect()
}

/// The whole number that `word` is, in digits or in a spreadsheet's scientific format, as `1.2E+01`.
pub(super) fn whole_number<T: std::str::FromStr>(word: &str) -> Option<T> {
    match word.contains("E+") {
        true => word.parse::<f64>().ok()?.to_string().parse().ok(),
        false => digits(word)?.parse().ok(),
    }
}

/// Whether `text` has three letters in a row.
pub(super) fn has_word(text: &str) -> bool {
    text.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_parted_as_people_and_spreadsheets_part_them() {
        for line in ["3 ab 9", "3,ab,9,,", "3; ab ;9", r#""3","ab","9""#, "3\tab\t9", r#""3 ab 9""#]
        {
            assert_eq!(fields(line), ["3", "ab", "9"], "{line}");
        }
        assert_eq!(fields("3,0;ab"), ["3,0", "ab"]);
    }

    #[test]
    fn a_comment_follows_a_space_and_is_not_in_quotes() {
        assert_eq!(before_comment(r#"a//b "c \" //d" // e"#, "//"), r#"a//b "c \" //d""#);
    }

    #[test]
    fn a_whole_number_may_have_zeros_after_its_point() {
        let read = ["03", "3.0", "3,00", "3.5", "3,000", "-3", ".0"].map(digits);
        assert_eq!(read, [Some("03"), Some("3"), Some("3"), None, None, None, None]);
    }
}

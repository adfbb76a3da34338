//! Tells a text grid from other text.

use super::entry::{COMMON_KEYS, Entry};
use super::{keys, prose, tiles};
use crate::Kind;
use crate::board::MAX_SIDE;
use crate::notation::likeness::Likeness;
use crate::notation::{self, lines};

/// Whether `line` gives a key that levels of every kind have.
pub(in crate::notation) fn is_key(line: lines::Line) -> bool {
    Entry::of(line).is_some_and(|entry| COMMON_KEYS.iter().any(|key| entry.is(key)))
}

/// The first line of `text` that chooses among rules, which only a text grid can do.
pub(in crate::notation) fn rule_line(text: &str) -> Option<lines::Line<'_>> {
    // Other notations have headers with these names.
    let is_choice = |entry: &Entry| keys::is_rule(entry) && !entry.is("goals") && !entry.is("ruby");
    lines::all(text)
        .take(lines::TELLING_LINES)
        .filter_map(keys::entry)
        .find(is_choice)
        .map(|it| it.line)
}

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let (mut has_key, mut has_ruby, mut has_goal) = (false, false, false);
    let (mut has_capital, mut has_tile_key, mut has_numbers) = (false, false, false);
    let mut names_ruby = false;
    for text in lines::telling(lines::all(text)) {
        let line = lines::Line { number: 0, text };
        let (rows, entries) = prose::short_form(line).unwrap_or_else(|| {
            match keys::entry(line).or(Entry::of(line)) {
                Some(entry) => (Vec::new(), vec![entry]),
                None => (vec![line], Vec::new()),
            }
        });
        for entry in entries {
            let is_goal = entry.is("goals") && entry.value.contains(|it: char| it.is_ascii_digit());
            if is_goal && entry.value.contains(',')
                || entry.is("kind") && entry.word::<Kind>().is_ok()
            {
                return Likeness::Certain;
            }
            has_tile_key |=
                is_goal || COMMON_KEYS.iter().chain(&tiles::KEYS).any(|key| entry.is(key));
            if entry.is("target") && notation::tiles::is_inline(entry.value) {
                return Likeness::Certain;
            }
            names_ruby |= entry.is("ruby");
            has_key |= is_goal || ["ruby", "size", "metric"].iter().any(|key| entry.is(key));
        }
        has_numbers |= rows.len() > 1 && notation::tiles::is_row(rows[0].text);
        has_capital |= rows.iter().any(|row| row.text.contains('R'));
        for row in rows.iter().map(|row| row.text).filter(|row| could_be_row(row)) {
            has_ruby |= row.contains(['R', 'r']);
            has_goal |= row.contains('*');
        }
    }
    match (has_ruby || has_capital, has_goal) {
        // Its labels may all be digits, like the cells of another kind.
        (_, true) if names_ruby => Likeness::Certain,
        (true, true) => Likeness::Strong,
        _ if has_tile_key
            && (has_numbers || notation::tiles::likeness(text) == Likeness::Strong) =>
        {
            Likeness::Strong
        }
        _ if has_key || has_ruby || has_goal => Likeness::Faint,
        _ => Likeness::None,
    }
}

/// Whether `text` is a level on one line, which no file's path is likely to look like.
pub(in crate::notation) fn is_inline(text: &str) -> bool {
    // With other letters, it could be a pattern for files, such as `R*.txt`.
    let is_one_row =
        text.contains('R') && text.contains('*') && text.chars().all(|it| "R*.#-".contains(it));
    is_one_row
        || prose::short_form(lines::Line { number: 0, text }).is_some_and(|(rows, entries)| {
            let is_even = rows.iter().all(|row| row.text.len() == rows[0].text.len());
            !entries.is_empty() || text.contains('R') && (is_even || text.contains('*'))
        })
}

/// Whether `text` is plainly a row, and not words or a file's name.
fn could_be_row(text: &str) -> bool {
    if !text.contains(|mark: char| mark.is_alphabetic() || mark == '*') {
        false
    } else if prose::is_spaced(text) {
        prose::words(text).any(|cell| cell == "." || cell == "*")
    } else {
        text.len() <= MAX_SIDE.into() && text.contains(['.', '*'])
    }
}

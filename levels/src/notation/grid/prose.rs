//! Tells the rows of a picture from the titles and `#` comments around them.
//!
//! `#` is also a blocker, and a spaced row may hold words, so the line alone does not always say.
//! A line is dropped only where it cannot be a row of the picture that it touches.

use super::entry::Entry;
use super::keys;
use crate::board::MAX_SIDE;
use crate::notation::lines::{self, Line};
use crate::notation::tiles::is_row;
use crate::tiles;

/// The cells of a row that spaces part, up to one more than a row may have.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    lines::split(text, char::is_whitespace).take(usize::from(MAX_SIDE) + 1)
}

pub(super) fn is_spaced(text: &str) -> bool {
    text.contains(|mark: char| mark.is_whitespace() || mark == '"')
}

fn width(text: &str) -> usize {
    if is_spaced(text) { words(text).count() } else { text.chars().take(1024).count() }
}

/// Whether `text` has two different letters in a row, as nearly every word does.
fn has_word(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    !text.starts_with('"') && pairs.any(|(a, b)| a.is_alphabetic() && b.is_alphabetic() && a != b)
}

/// Whether `text` reads as a phrase: several words, and no sign of an empty cell.
fn is_prose(text: &str) -> bool {
    let is_drawn = |word: &str| word == "*" || word.starts_with('.') || word.contains("..");
    words(text).nth(1).is_some() && words(text).any(has_word) && !words(text).any(is_drawn)
}

fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|mark| "-=_~#".contains(mark))
}

/// Moves what is no row from a paragraph to `titles`, and returns a line that could be either.
///
/// `around` are the nearest lines beyond the blank ones, and `is_expected` says that a `size` is
/// still waiting for rows.
pub(super) fn keep_rows<'a>(
    paragraph: &mut Vec<Line<'a>>,
    around: [Option<Line>; 2],
    is_expected: bool,
    titles: &mut Vec<Line<'a>>,
) -> Option<Line<'a>> {
    let fits_around = |text: &str| {
        let is_like =
            |other: &str| is_spaced(other) == is_spaced(text) && width(other) == width(text);
        around
            .iter()
            .flatten()
            .any(|it| is_like(it.text) && !is_prose(it.text) && !it.text.contains(':'))
    };
    let is_heading = |line: &Line| {
        let text = line.text;
        let is_word = has_word(text) && !text.contains(['.', '*']) && !is_spaced(text);
        let is_loose = !is_expected && (is_word || is_rule(text) || text == "#");
        is_prose(text) && !(is_expected && fits_around(text)) || is_loose && !fits_around(text)
    };
    let is_one_picture = paragraph.len() > 1
        && paragraph
            .iter()
            .all(|it| !is_prose(it.text) && width(it.text) == width(paragraph[0].text))
        && !paragraph[1..].iter().all(|it| is_rule(it.text));
    if !is_one_picture && paragraph.iter().all(is_heading) {
        titles.append(paragraph);
    }

    let sure: Vec<&str> = paragraph
        .iter()
        .map(|it| it.text)
        .filter(|it| !is_prose(it))
        .take(MAX_SIDE.into())
        .collect();
    let spaced_width = sure.first().filter(|it| is_spaced(it)).map(|it| width(it));
    let (mut doubt, mut is_leading) = (None, true);
    paragraph.retain(|line| {
        let text = line.text;
        let is_label = |word: &str| {
            words(text).filter(|&it| it == word).count() > 1
                || sure.iter().any(|row| words(row).any(|it| it == word))
        };
        let is_row = sure.is_empty()
            || !is_prose(text)
            || spaced_width.is_some() && words(text).filter(|it| has_word(it)).any(is_label);
        let is_doubtful = !is_row && spaced_width == Some(width(text));
        let is_apart = is_leading || text.starts_with('#');
        doubt = doubt.or((is_doubtful && is_apart).then_some(*line));
        let keep = is_row || is_doubtful || !is_apart;
        is_leading &= !keep;
        titles.extend((!keep).then_some(*line));
        keep
    });
    doubt
}

/// Whether `row`, after a blank line, is more of `rows` rather than a level of one row.
pub(super) fn goes_on(rows: &[Line], row: &Line) -> bool {
    let is_whole = |line: &Line| line.text.contains('*') && line.text.contains(['R', 'r']);
    rows.last().is_some_and(|last| {
        width(last.text) == width(row.text) && !(is_whole(last) && is_whole(row))
    })
}

/// The rows and keys of a level on one line, as in `Ra./..* metric: drag`.
pub(super) fn short_form(line: Line<'_>) -> Option<(Vec<Line<'_>>, Vec<Entry<'_>>)> {
    let text = line.text;
    if !text.contains('/') {
        return None;
    }
    let ends: Vec<usize> = key_starts(text).take(64).chain([text.len()]).collect();
    let part = |from: usize, to: usize| text[from..to].trim().trim_end_matches([';', ',']);
    let picture = part(0, ends[0]);
    let rows = lines::split(picture, |mark| mark == '/').take(usize::from(tiles::MAX_SIDE) + 1);
    let rows: Vec<Line> = rows.map(|row| Line { text: row.trim(), ..line }).collect();
    let is_drawn = picture.contains(['.', '*']) && !is_prose(picture) && !picture.starts_with("# ");
    let is_even = rows.iter().all(|row| width(row.text) == width(rows[0].text));
    let entry = |ends: &[usize]| Entry::of(Line { text: part(ends[0], ends[1]), ..line });
    (rows.len() > 1 && (is_drawn || is_even && picture.contains('R') || is_row(picture)))
        .then(|| (rows, ends.windows(2).filter_map(entry).collect()))
}

/// Where each key of a level on one line begins.
fn key_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut last = None;
    lines::split(text, |it| it.is_whitespace() || it == ';').filter_map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let before = last.replace(start);
        let (key, _) = word.split_once(':').filter(|(key, _)| !key.contains('"'))?;
        let is_one_key = |&before: &usize| keys::has_two_words(&text[before..start + key.len()]);
        Some(before.filter(is_one_key).unwrap_or(start))
    })
}

//! Tells keys from the titles and notes that people write around a picture.
//!
//! A skipped title does no harm, but a skipped rule gives a wrong par. So a key is read even where
//! its colon is missing, if its value is plain. Any other line that may state a rule is refused.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::entry::{COMMON_KEYS, Entry};
use super::frame::Frame;
use super::{campaign, kinds, prose};
use crate::Kind;
use crate::layout::{Edge, Metric, Motion};
use crate::notation::lines::{self, Line, excerpt};
use crate::notation::rule_keys;
use crate::words::closest;

/// The keys of every kind, but for those of a campaign.
pub(super) fn all() -> impl Iterator<Item = &'static str> {
    static ALL: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let own = Kind::ALL.iter().flat_map(|&kind| kinds::keys(kind));
        COMMON_KEYS.iter().copied().chain(own).collect()
    });
    ALL.iter().copied()
}

/// Whether `entry` is one of the keys that change no rule, and are skipped if they do not fit.
pub(super) fn is_skippable(entry: &Entry) -> bool {
    DECORATIONS.iter().any(|key| entry.is(key)) || campaign::is_key(entry)
}

/// The keys that only say how to draw a board.
pub(super) const DECORATIONS: [&str; 2] = ["outside", "exit"];

pub(super) fn is_known(entry: &Entry) -> bool {
    all().any(|key| entry.is(key)) || is_skippable(entry)
}

/// The key that the word `typed` is, or is a slip for. Slips seldom hit the first letter.
pub(in crate::notation) fn meant(typed: &str) -> Option<&'static str> {
    let first = typed.chars().next()?.to_ascii_lowercase();
    closest(typed, all().filter(|key| !DECORATIONS.contains(key)).chain(["goal"]))
        .filter(|key| key.starts_with(first))
}

/// Whether `typed` is a key of two words, such as `door locks`, or has a slip in its second. The
/// first must be exact, since it could as well be the label that ends the value before.
pub(super) fn has_two_words(typed: &str) -> bool {
    let Some((first, _)) = typed.split_once(' ') else { return false };
    let words = meant(typed).and_then(|key| key.split_once(' '));
    words.is_some_and(|it| it.0.eq_ignore_ascii_case(first))
}

/// The key that `line` gives or misspells, as in `kind: ice`, `kind = ice` or `kind ice`.
pub(super) fn entry(line: Line<'_>) -> Option<Entry<'_>> {
    let is_key = |entry: &Entry| is_known(entry) || meant(entry.key).is_some();
    if let Some(entry) = Entry::of(line) {
        return Some(entry).filter(is_key);
    }
    // A key has one word or two, as in `door locks`.
    let gaps = line.text.match_indices(|it: char| !it.is_ascii_alphabetic()).take(2);
    let (key, rest) = gaps
        .map(|(at, _)| line.text.split_at(at))
        .filter(|(key, _)| is_known(&Entry::new(line, key, "")))
        .last()?;
    let value = rest.trim_start_matches([' ', '\t', '=', ',', ';', '-']);
    let entry = Entry::new(line, key, value);
    let is_plain = match rest.trim_start().starts_with('=') {
        // `=` may also be a label, in a row that has other cells too.
        true => !prose::words(value).any(|cell| [".", "#", "*", "="].contains(&cell)),
        false => is_rule(&entry) && (is_rule_word(entry.words()) || names_a_cell(value)),
    };
    (value.len() < rest.len() && is_plain).then_some(entry)
}

/// Whether `entry` bears on how its level is played.
pub(super) fn is_rule(entry: &Entry) -> bool {
    is_rule_key(entry.key)
}

fn is_rule_key(word: &str) -> bool {
    let claims = ["name", "id", "size", "par", "length", "at least", "grade", "stars"];
    let others = ["axis", "axes", "locked", "wrap"];
    meant(word).is_some_and(|key| !claims.contains(&key))
        || others.iter().any(|it| it.eq_ignore_ascii_case(word))
        || rule_keys::is_of_a_level(word)
}

/// Whether `word` is one of those that the keys of rules choose among.
fn is_rule_word(word: &str) -> bool {
    let targets = ["blank-first", "blank-last", "snail"];
    let lists = [Kind::NAMES, Metric::NAMES, Motion::NAMES, Edge::NAMES, &targets];
    lists.into_iter().flatten().any(|it| it.eq_ignore_ascii_case(word.trim_matches('"')))
}

/// Whether `text` has a cell in it, as in `2,0` or `(2, 0)`.
fn names_a_cell(text: &str) -> bool {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let parts = text.split(',').take(64);
    parts.clone().zip(parts.skip(1)).any(|(before, after)| {
        let is_bracketed = before.trim_end_matches(is_digit).ends_with('(');
        let after = if is_bracketed { after.trim_start() } else { after };
        // Three digits would be the thousands of a number.
        before.ends_with(is_digit)
            && matches!(after.chars().take_while(|&it| is_digit(it)).count(), 1 | 2)
    })
}

/// Refuses the first of the `skipped` lines that may state a rule for one of the `frames`.
pub(super) fn check_skipped(skipped: &[Line], frames: &[Frame]) -> Result<(), String> {
    let mut notes = skipped.iter().filter(|line| !line.text.starts_with('#')).peekable();
    if notes.peek().is_none() {
        return Ok(());
    }
    let rows = frames.iter().flat_map(|frame| &frame.rows).map(|row| row.text);
    let mut labels = HashSet::new();
    for row in rows {
        match prose::is_spaced(row) {
            true => labels.extend(prose::words(row)),
            false => labels.extend(lines::characters(row)),
        }
    }
    match notes.find(|line| may_be_rule(**line, &labels)) {
        Some(line) => Err(line.fault(format_args!(
            "{} may be a rule, but not one that can be read; write a rule with its key, as in \
             `metric: drag`, and start a title or a note with //",
            excerpt(line.text)
        ))),
        None => Ok(()),
    }
}

fn may_be_rule(line: Line, labels: &HashSet<&str>) -> bool {
    let words = words_of(line.text);
    let is_count = |word: &str| lines::digits(word).is_some();
    let is_label = |word: &str| !is_count(word) && labels.contains(word);
    let ends_in_label =
        |words: &[&str]| words.iter().rfind(|it| !is_count(it)).is_some_and(|it| is_label(it));
    // As in `door locks red 1`, `horizontal a and b` or `a is vertical`.
    let names_parts = match words[..] {
        [first, second, _, ..] if is_rule_key(&format!("{first} {second}")) => true,
        [first, ref rest @ ..] if is_rule_key(first) => ends_in_label(rest),
        [first, ref rest @ ..] => {
            is_label(first) && rest.len() <= 3 && rest.iter().any(|it| is_rule_key(it))
        }
        [] => false,
    };
    // As in `type = ice`, `tilt: true`, `layers: blue` or `frozen: a`.
    let pair = line.text.split_once([':', '=']).map(|(key, value)| (key.trim(), words_of(value)));
    let is_other_key = pair.filter(|it| !it.0.contains(' ')).is_some_and(|(key, value)| {
        let lists_pieces =
            ends_in_label(&value) && value.iter().all(|it| is_label(it) || is_count(it));
        let is_named = is_rule_key(key) || is_rule_word(key) || rule_keys::is_of_a_piece(key);
        is_named || lists_pieces || matches!(value[..], [only] if is_rule_word(only))
    });
    // As in `metric is drag`.
    let chooses_rules = (0..words.len()).any(|at| {
        is_rule_key(words[at]) && words[at + 1..].iter().take(2).any(|it| is_rule_word(it))
            || words[at].starts_with("blank-")
    });
    names_parts || is_other_key || chooses_rules || names_a_cell(line.text)
}

fn words_of(text: &str) -> Vec<&str> {
    let is_gap = |mark: char| !mark.is_alphanumeric() && mark != '-';
    text.split(is_gap).filter(|it| !it.is_empty()).take(64).collect()
}

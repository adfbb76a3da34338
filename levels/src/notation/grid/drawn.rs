//! Lends the text grid's keys to a level whose picture was read by [a legend](crate::notation::legend).

use super::entry::Entry;
use super::frame::Frame;
pub(in crate::notation) use super::keys::meant;
pub(in crate::notation) use super::picture::usual_metric;
use super::{campaign, keys, read};
use crate::layout::Layout;
use crate::notation::lines::Line;
use crate::text::quoted;
use crate::{Kind, Level};

/// What a drawing shows.
pub(in crate::notation) enum Picture {
    Layout(Box<Layout>),
    /// The numbers of a tile puzzle or a Sudoku.
    Rows(Vec<String>),
}

type Keys = [(String, String)];

fn entry<'a>(key: &'a str, value: &'a str) -> Entry<'a> {
    Entry::new(Line::unnumbered(value), key, value)
}

fn find<'a>(keys: &'a Keys, name: &str) -> Option<Entry<'a>> {
    keys.iter().map(|(key, value)| entry(key, value)).find(|it| it.is(name))
}

pub(in crate::notation) fn is_key(key: &str) -> bool {
    keys::is_known(&entry(key, ""))
}

pub(in crate::notation) fn is_rule(key: &str) -> bool {
    keys::is_rule(&entry(key, ""))
}

pub(in crate::notation) fn is_same_key(one: &str, other: &str) -> bool {
    entry(one, "").is(entry(other, "").key)
}

/// The key and the value on a `line` such as `metric: drag` or `kind = ice`, even with a slip in the key.
pub(in crate::notation) fn key_of(line: &str) -> Option<(&str, &str)> {
    let is_stated = line.contains([':', '=']) && !line.starts_with('"');
    keys::entry(Line::unnumbered(line)).filter(|_| is_stated).map(|it| (it.key, it.value))
}

pub(in crate::notation) fn kind(keys: &Keys) -> Result<Option<Kind>, String> {
    find(keys, "kind").map(|it| it.word()).transpose()
}

pub(in crate::notation) fn size(keys: &Keys) -> Option<[usize; 2]> {
    find(keys, "size")?.numbers().filter(|it: &[usize; 2]| !it.contains(&0))
}

/// The level of this `kind` that a `picture` and some `keys` make.
pub(in crate::notation) fn level(
    kind: Kind,
    keys: &Keys,
    picture: Picture,
    warnings: &mut Vec<String>,
) -> Result<Level, String> {
    let as_written = |(key, value): &(String, String)| {
        let is_free_text = ["name", "id", "chapter"].iter().any(|it| is_same_key(key, it));
        if is_free_text { quoted(value) } else { value.clone() }
    };
    let values = Vec::from_iter(keys.iter().map(as_written));
    let mut frame = Frame::default();
    let entries = keys.iter().zip(&values).map(|((key, _), value)| entry(key, value));
    // A size has parted the grids, and counts any frame around the board.
    frame.entries.extend(entries.filter(|it| !it.is("kind") && !it.is("size")));
    frame.entries.push(entry("kind", kind.name()));
    match &picture {
        Picture::Layout(layout) => {
            (frame.rows, frame.drawn) = (vec![Line::unnumbered("")], Some(&**layout))
        }
        Picture::Rows(rows) => frame.rows.extend(rows.iter().map(|row| Line::unnumbered(row))),
    }
    let mut level = read::level(&frame, warnings)?;
    warnings.extend(campaign::read(&frame, &mut level));
    Ok(level)
}

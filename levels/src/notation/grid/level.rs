//! Writes the keys that levels of every kind have, around those of the level's kind.

use super::kinds;
use super::write::phrase;
use crate::notation::Unfit;
use crate::{Kind, Level, Puzzle, Stars};

/// The text of every level, with two blank lines between them. It holds any level.
pub fn write_all(levels: &[Level]) -> Result<String, Unfit> {
    Ok(levels.iter().map(write).collect::<Vec<_>>().join("\n\n"))
}

/// The text of `level`: all of its puzzle, and its name, id, chapter, date, par or length, grade
/// and stars.
pub fn write(level: &Level) -> String {
    let kind = level.puzzle.kind();
    let format = kinds::of(kind);
    let (own, picture) = (format.write)(&level.puzzle).expect("it is the puzzle's own format");
    let (width, height) = level.puzzle.size();
    let before = [
        // A level that names no kind is read as blocks.
        ("kind", (kind != Kind::Blocks).then(|| kind.to_string())),
        ("name", level.name.as_deref().map(|name| phrase(name).into())),
        ("id", Some(phrase(&level.id).into())),
        ("chapter", level.chapter.as_deref().map(|name| phrase(name).into())),
        ("date", level.date.map(|date| date.to_string())),
        ("size", format.has_size.then(|| format!("{width}x{height}"))),
    ];
    let after = [
        ("par", level.par.map(|par| par.to_string())),
        ("length", level.length.map(|length| length.to_string())),
        ("grade", level.grade.map(|grade| grade.to_string())),
        ("stars", level.stars.map(|Stars { three, two, one }| format!("{three} {two} {one}"))),
    ];
    format!("{}\n{picture}", lines(before.into_iter().chain(own).chain(after)))
}

/// The lines that say of `puzzle` what its picture cannot.
pub fn rules(puzzle: &Puzzle) -> String {
    (kinds::of(puzzle.kind()).write)(puzzle)
        .map(|(own, _)| lines(own.into_iter()))
        .unwrap_or_default()
}

fn lines(keys: impl Iterator<Item = (&'static str, Option<String>)>) -> String {
    keys.filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}

//! Writes the keys that levels of every kind have, around those of the level's kind.

use std::borrow::Cow;

use super::kinds;
use crate::notation::Unfit;
use crate::notation::decode::is_unseen;
use crate::text::{list, quoted};
use crate::words::printable;
use crate::{Kind, Level, Puzzle, Stars};

/// The text of every level, with two blank lines between them. It holds any level.
pub fn write_all(levels: &[Level]) -> Result<String, Unfit> {
    Ok(levels.iter().map(write).collect::<Vec<_>>().join("\n\n"))
}

/// The text of `level`: all of its puzzle, and its name, id, chapter, date, par or length, grade,
/// stars and limits.
pub fn write(level: &Level) -> String {
    let kind = level.puzzle.kind();
    let (own, picture) = kinds::write(&level.puzzle);
    let (width, height) = level.puzzle.size();
    let before = [
        // A level that names no kind is read as blocks.
        ("kind", (kind != Kind::Blocks).then(|| kind.to_string())),
        ("name", level.name.as_deref().map(|name| phrase(name).into())),
        ("id", Some(phrase(&level.id).into())),
        ("chapter", level.chapter.as_deref().map(|name| phrase(name).into())),
        ("date", level.date.map(|date| date.to_string())),
        ("size", (kind != Kind::Sudoku).then(|| format!("{width}x{height}"))),
    ];
    let after = [
        ("par", level.par.map(|par| par.to_string())),
        ("length", level.length.map(|length| length.to_string())),
        ("at least", level.length.and(level.at_least).map(|least| least.to_string())),
        ("grade", level.grade.map(|grade| grade.to_string())),
        ("stars", level.stars.map(|Stars { three, two, one }| format!("{three} {two} {one}"))),
        ("limits", level.limits.any().filter(|_| kind.has_par()).map(|it| it.to_string())),
        ("pinned", list(level.pinned.iter().map(|pin| pin.name()), " ")),
    ];
    format!("{}\n{picture}", lines(before.into_iter().chain(own).chain(after)))
}

/// The lines that say of `puzzle` what its picture cannot.
pub fn rules(puzzle: &Puzzle) -> String {
    lines(kinds::write(puzzle).0.into_iter())
}

fn lines(keys: impl Iterator<Item = (&'static str, Option<String>)>) -> String {
    keys.filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}

/// Text that fills the rest of a line.
fn phrase(text: &str) -> Cow<'_, str> {
    let is_plain = !text.is_empty()
        && text.trim() == text
        && !text.starts_with('"')
        && !text.contains(|mark| mark == '\n' || is_unseen(mark))
        && !text.contains("//")
        && printable(text) == text;
    if is_plain { text.into() } else { quoted(text).into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Axis, Board, Cell, Metric, sketch};
    use crate::notation::grid::picture;

    #[test]
    fn the_header_says_what_the_picture_cannot() {
        let mut layout = sketch("RRa/#.a/-.b", (1, 1), Metric::Slide).into_layout();
        layout.gates.push(Cell::new(1, 0));
        layout.pieces[1].axis = Axis::Vertical;
        layout.pieces[2].goal = Some(Cell::new(1, 2));
        let mut level = Level::from(Board::new(layout).unwrap());
        (level.id, level.name, level.par) = ("7".into(), Some("Way out".into()), Some(4));
        assert_eq!(
            write(&level),
            "name: Way out\nid: 7\nsize: 3x3\nmetric: slide\nruby: R\ngoals: R 1,1; b 1,2\n\
             vertical: a\ncovered gates: 1,0\npar: 4\n\nRRa\n#.a\n-.b\n"
        );
    }

    #[test]
    fn long_and_awkward_labels_are_spaced_and_quoted() {
        let mut layout = sketch("Ra/b.", (1, 1), Metric::Step).into_layout();
        (layout.pieces[1].id, layout.pieces[2].id) = ("d1".into(), "#".into());
        assert_eq!(picture(&Board::new(layout).unwrap()), "R   d1\n\"#\" .\n");
    }

    #[test]
    fn text_that_could_be_misread_is_a_json_string() {
        assert_eq!(phrase("华容道: \"1\""), "华容道: \"1\"");
        for text in ["", " padded", "\"quoted\"", "two\nlines", "\u{1b}[2J\u{9b}"] {
            let written = phrase(text);
            assert!(!written.contains(char::is_control));
            assert_eq!(serde_json::from_str::<String>(&written).unwrap(), text);
        }
    }
}

//! Asks each reader how sure it is of a text, and has the surest one read it.
//!
//! No reader judges another's claim. One that is only guessing must read the text without a fault,
//! or the text is refused as a whole.

use super::likeness::Likeness;
use super::lines::{Line, excerpt};
use super::{Notation, ReadError, ReadOptions, Reading};
use super::{grid, json, klotski, legend, ruby_robbery, rush, sudoku, tiles};

/// One form of a notation.
struct Reader {
    notation: Notation,
    /// What messages call the form.
    name: &'static str,
    likeness: fn(&str) -> Likeness,
    /// Takes the text, and the label of the ruby if the user named one.
    read: fn(&str, Option<&str>) -> Result<Reading, ReadError>,
}

/// Of the readers that are equally sure, the first here wins.
const READERS: &[Reader] = &[
    Reader {
        notation: Notation::RubyRobbery,
        name: "Ruby Robbery's levels",
        likeness: ruby_robbery::likeness,
        read: |text, _| ruby_robbery::read(text),
    },
    Reader {
        notation: Notation::Json,
        name: "slidegen's JSON",
        likeness: json::likeness,
        read: |text, _| json::read(text),
    },
    Reader {
        notation: Notation::Rush,
        name: "a list of Rush Hour cars",
        likeness: rush::table::likeness,
        read: rush::table::read,
    },
    Reader {
        notation: Notation::Klotski,
        name: "a GNOME Klotski picture",
        likeness: klotski::gnome::likeness,
        read: |text, _| klotski::gnome::read(text),
    },
    Reader {
        notation: Notation::Klotski,
        name: "a Klotski digit grid",
        likeness: klotski::digits::likeness,
        read: |text, _| klotski::digits::read(text),
    },
    Reader {
        notation: Notation::Sudoku,
        name: "Sudoku",
        likeness: sudoku::likeness,
        read: |text, _| sudoku::read(text, advice_on_title),
    },
    Reader {
        notation: Notation::Rush,
        name: "a Rush Hour grid",
        likeness: rush::grid::likeness,
        read: rush::grid::read,
    },
    Reader {
        notation: Notation::Text,
        name: "a text grid",
        likeness: grid::likeness,
        read: |text, _| grid::read(text),
    },
    Reader {
        notation: Notation::Rush,
        name: "Rush Hour lines",
        likeness: rush::read::likeness,
        read: rush::read::read,
    },
    Reader {
        notation: Notation::Tiles,
        name: "numbered tiles",
        likeness: tiles::likeness,
        read: |text, _| tiles::read(text),
    },
];

/// How the exports that cannot be read back begin.
const WRITTEN_ONLY: [&str; 2] = ["<!doctype html>", "level,id,name,kind,"];

const UNKNOWN: &str = "it is in no known notation";

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let refuse = |cause: String| Err(ReadError::Unreadable(cause));
    let is_forced = options.notation.is_some();
    if !is_forced && WRITTEN_ONLY.iter().any(|start| text.starts_with(start)) {
        return refuse(
            "it is a web page or a table of measures; give the pack that it was made from".into(),
        );
    }
    if let Some(legend) = &options.legend {
        // A command may read a pack beside the game's own files.
        let is_pack =
            text.trim_start().starts_with('{') && json::likeness(text) == Likeness::Certain;
        return match options.ruby {
            _ if is_forced => refuse("a legend says how to read it, so leave out --from".into()),
            Some(_) => refuse("a legend says which mark is the ruby, so leave out --ruby".into()),
            None if is_pack => json::read(text),
            None => legend::read(text, legend),
        };
    }
    let starter = || legend::starter(text).unwrap_or_default();
    let (likeness, Reader { notation, name, read, .. }) = surest(text, options.notation);
    if !is_forced && likeness == Likeness::None {
        return refuse(format!(
            "{UNKNOWN}; to learn what is wrong with it as one of them, name that with --from (see --help){}",
            starter()
        ));
    }
    if options.ruby.is_some() && *notation != Notation::Rush {
        return refuse(format!("it reads as {name}, and only Rush Hour boards take --ruby"));
    }
    let has_keys = [Notation::Text, Notation::Json, Notation::RubyRobbery].contains(notation);
    if let Some(line) = grid::rule_line(text).filter(|_| !has_keys && likeness.is_sure()) {
        return refuse(line.fault(format_args!(
            "{} states a rule, but the file reads as {name}, where it would be skipped; remove \
             it, or draw the level as a text grid",
            excerpt(line.text)
        )));
    }
    match read(text, options.ruby.as_deref()) {
        Err(error) if !is_forced && likeness == Likeness::SyntaxOnly => refuse(format!(
            "{UNKNOWN}; it looks like another game's JSON, and docs/format.md shows slidegen's. \
             As {name} (--from {notation}), {}",
            first_fault(error)
        )),
        Err(error) if !is_forced && !likeness.is_sure() => refuse(format!(
            "{UNKNOWN}; it most resembles {name} (--from {notation}), but {}{}",
            first_fault(error),
            starter()
        )),
        reading => reading,
    }
}

/// The reader that is surest of `text`, among those of `notation` if one is given. Where none has
/// a claim it is the last, which is its notation's usual form.
fn surest(text: &str, notation: Option<Notation>) -> (Likeness, &'static Reader) {
    let mut best = None;
    for reader in READERS.iter().filter(|it| notation.is_none_or(|only| only == it.notation)) {
        let likeness = (reader.likeness)(text);
        if best.is_none_or(|(best, _)| likeness > best || best == Likeness::None) {
            best = Some((likeness, reader));
        }
        if likeness == Likeness::Certain {
            break;
        }
    }
    best.expect("every notation has a reader")
}

fn first_fault(error: ReadError) -> String {
    match error {
        ReadError::Invalid(mut levels) => levels.faults.swap_remove(0).cause,
        ReadError::Unreadable(cause) => cause,
    }
}

/// Whether `text` is meant as a level, valid or not, rather than as the name of a file.
pub fn is_inline_level(text: &str) -> bool {
    text.contains('\n')
        || text.trim_start().starts_with('{')
        || json::likeness(text) >= Likeness::SyntaxOnly
        || is_inline_block_level(text)
        || tiles::is_inline(text)
        || sudoku::is_inline(text)
}

fn is_inline_block_level(text: &str) -> bool {
    grid::is_inline(text)
        || rush::read::likeness(text).is_sure()
        || rush::grid::likeness(text).is_sure()
}

/// What to tell the user of a title among Sudoku that is more than a title in another notation.
fn advice_on_title(line: Line) -> Option<&'static str> {
    if grid::is_key(line) {
        Some("keys need `kind: sudoku` above each puzzle")
    } else {
        is_inline_block_level(line.text)
            .then_some("keep levels of other kinds in a file of their own")
    }
}

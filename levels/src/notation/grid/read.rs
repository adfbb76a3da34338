//! Reads the keys that levels of every kind have, and hands the rest to the level's kind.

use std::collections::BTreeMap;

use super::entry::{COMMON_KEYS, Entry};
use super::frame::{self, Frame};
use super::headings::{self, Headings};
use super::keys::{self, is_skippable};
use super::{campaign, kinds, scattered};
use crate::layout::Colour;
use crate::notation::lines::excerpt;
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};
use crate::{Kind, Level, Pack, Puzzle, Stars};

/// Reads text grids.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let mut tally = Tally::default();
    let (frames, skipped) = frame::frames(text, keys::entry)?;
    if frames.is_empty() {
        return Err(ReadError::Unreadable("it has no picture of a board".into()));
    }
    keys::check_skipped(&skipped, &frames).map_err(ReadError::Unreadable)?;
    for note in skipped.into_iter().filter_map(Entry::of).filter(|it| !it.key.starts_with('#')) {
        let (number, key) = (note.line.number, excerpt(note.key));
        tally.warn(format!("line {number} is skipped, since {key} is not a key"), None);
    }
    if let Some(Entry { line, .. }) = headings::only_at_top(&frames, "chapter") {
        let text = "is for the first level only; repeat it for the others";
        tally.warn(format!("the chapter on line {} {text}", line.number), None);
    }
    let mut headings = Headings::of(&frames);
    for frame in frames {
        let (mut warnings, quietly) =
            (Vec::new(), |it: &Frame| Ok(level(it, &mut Vec::new())?.puzzle));
        match headings.check(&frame, quietly).and_then(|()| level(&frame, &mut warnings)) {
            Ok(mut level) => {
                warnings.extend(campaign::read(&frame, &mut level));
                warnings.extend(level.puzzle.lacks_aim());
                tally.accept(level, warnings);
            }
            Err(cause) => {
                let title =
                    ["name", "id"].into_iter().find_map(|key| frame.get(key)?.phrase().ok());
                tally.reject(title, cause);
            }
        }
    }
    tally.finish(Pack::default())
}

/// The puzzle that a test draws, with `|` for a line break. It may be one that a file could not
/// hold, such as a board with nothing to do.
pub fn sketch(text: &str) -> Result<Puzzle, String> {
    let text = text.replace('|', "\n");
    let (frames, _) = frame::frames(&text, keys::entry).map_err(|error| error.to_string())?;
    let frame = frames.first().ok_or("there is no picture")?;
    check(frame)?;
    puzzle(frame, &mut Vec::new())
}

pub(super) fn level(frame: &Frame, warnings: &mut Vec<String>) -> Result<Level, String> {
    check(frame)?;
    let mut level = Level::new(puzzle(frame, warnings)?);
    if let Some(entry) = frame.get("id") {
        level.id = Some(entry.phrase()?).filter(|id| !id.is_empty()).unwrap_or(level.id);
    }
    let par =
        |it: &Entry| it.numbers().map(|[par]| par).ok_or_else(|| it.must_be("a whole number"));
    let stars = |entry: &Entry| match entry.numbers() {
        Some([three, two, one]) => Ok(Stars { three, two, one }),
        None => {
            let advice = if gives_out_stars(frame, entry) { STAR_KEYS } else { "" };
            Err(entry.must_be("the most moves for three, two and one stars, as in 4 6 10") + advice)
        }
    };
    level.name = frame.get("name").map(Entry::phrase).transpose()?;
    level.par = frame.get("par").map(par).transpose()?;
    level.length = frame.get("length").map(par).transpose()?;
    level.grade = frame.get("grade").map(Entry::word).transpose()?;
    level.stars = frame.get("stars").map(stars).transpose()?;
    // In JSON, such a length would be taken for the game's own key.
    if level.puzzle.board().is_some() && (level.par.is_some() || level.stars.is_none()) {
        let skipped = "the length is skipped, since it goes with stars and with no par";
        warnings.extend(level.length.take().map(|_| skipped.into()));
    }
    level.at_least = level.length.and(frame.get("at least")).map(par).transpose()?;
    // What slidegen wrote means what it says, and must open whatever it holds.
    let has_own_id = frame.get("id").is_some() && level.id == level.puzzle.id();
    if !(has_own_id || frame.is_written_out() && level.stars.is_some()) {
        check_for_slips(frame, &level.puzzle)?;
    }
    Ok(level)
}

const STAR_KEYS: &str = r#"; did you mean "star pieces" or "star doors"?"#;

/// Whether `entry`, whose key is like `stars`, names pieces or doors and not numbers of moves.
fn gives_out_stars(frame: &Frame, entry: &Entry) -> bool {
    frame.get("kind").is_some_and(|kind| kind.word() == Ok(Kind::Doors))
        && entry.words().contains(char::is_alphabetic)
}

/// Refuses what the rules allow, but a person hardly ever means.
fn check_for_slips(frame: &Frame, puzzle: &Puzzle) -> Result<(), String> {
    let Some(board) = puzzle.board().filter(|board| board.kind != Kind::Blocks) else {
        return Ok(());
    };
    if let Some(cause) = board.lacks_aim().or_else(|| spelt_twice(&board.colours())) {
        return Err(frame.rows[0].fault(cause));
    }
    // A legend has said which cells are one piece.
    if frame.drawn.is_some() { Ok(()) } else { scattered::check(frame, board) }
}

/// Names two of the `colours` that differ only in letter case, and so are likely meant as one.
fn spelt_twice(colours: &[&Colour]) -> Option<String> {
    let mut spellings = BTreeMap::new();
    colours.iter().map(|colour| colour.name()).find_map(|name| {
        let (other, name) = (excerpt(spellings.insert(name.to_lowercase(), name)?), excerpt(name));
        Some(format!("{other} and {name} would be two colours; spell them the same"))
    })
}

fn puzzle(frame: &Frame, warnings: &mut Vec<String>) -> Result<Puzzle, String> {
    let pictured = || Ok(if frame.pictures_tiles() { Kind::Tiles } else { Kind::Blocks });
    let kind = frame.get("kind").map_or_else(pictured, Entry::word)?;
    let own = kinds::keys(kind);
    let is_own = |entry: &&Entry| COMMON_KEYS.iter().chain(&own).any(|key| entry.is(key));
    for entry in frame.entries.iter().filter(|it| keys::DECORATIONS.iter().any(|key| it.is(key))) {
        let skipped = entry.line.skipped("only a level of blocks has that key");
        warnings.extend((!is_own(&entry)).then_some(skipped));
    }
    let mut entries = frame.entries.iter().filter(|entry| !is_skippable(entry));
    if let Some(entry) = entries.find(|it| !is_own(it)) {
        let has_it = |it: &&Kind| kinds::keys(**it).iter().any(|key| entry.is(key));
        let advice = match (&own[..], Kind::ALL.iter().find(has_it)) {
            (_, Some(other)) if frame.get("kind").is_none() => {
                format!("add `kind: {other}` if it is such a level, or start a note with //")
            }
            ([], _) => "remove the line".into(),
            _ => format!("its own keys are: {}", own.join(", ")),
        };
        let (level, key) = (kind.a_level(), excerpt(entry.key));
        return Err(entry.line.fault(format_args!("{level} has no {key}; {advice}")));
    }
    kinds::read(frame, kind, warnings)
}

fn check(frame: &Frame) -> Result<(), String> {
    let mut seen = Vec::new();
    for entry in frame.entries.iter().filter(|entry| !is_skippable(entry)) {
        let Some(key) = keys::all().find(|key| entry.is(key)) else {
            let advice = match keys::meant(entry.key) {
                Some("stars") if gives_out_stars(frame, entry) => STAR_KEYS.into(),
                meant => meant.map_or_else(String::new, |key| format!("; did you mean {key:?}?")),
            };
            return Err(entry
                .line
                .fault(format_args!("unknown key {}{advice}", excerpt(entry.key))));
        };
        if !seen.contains(&key) {
            seen.push(key);
        } else if !kinds::is_list(key) {
            return Err(entry.line.fault(format_args!("the key {key:?} occurs twice; keep one")));
        }
    }
    if let Some(line) = frame.doubt {
        return Err(line.fault(format_args!(
            "{} could be a comment or a row; start a comment with //, or give the size above a row",
            excerpt(line.text)
        )));
    }
    match frame.entries.first() {
        Some(entry) if frame.rows.is_empty() => {
            Err(entry.line.fault("keys have no picture to go with"))
        }
        _ => Ok(()),
    }
}

//! Reads the keys that levels of every kind have, and hands the rest to the level's kind.

use super::entry::{COMMON_KEYS, Entry};
use super::frame::{self, Frame};
use super::headings::{self, Headings};
use super::keys::{self, is_skippable};
use super::{blocks, campaign, colours, kinds, outline, scattered};
use crate::notation::lines::excerpt;
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};
use crate::{Kind, Level, Pack, Puzzle, Stars};

/// The keys that may come more than once.
const LISTS: &[&str] = &[
    "goals",
    "horizontal",
    "vertical",
    "covered gates",
    "doors",
    "colours",
    "locks",
    "walls",
    "holes",
    "opals",
    "separate",
    "singles",
];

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
        match headings.check(&frame, |it| Ok(level(it)?.puzzle)).and_then(|()| level(&frame)) {
            Ok(mut level) => {
                let mut warnings = outline::read(&frame, &mut level.puzzle);
                warnings.extend(campaign::read(&frame, &mut level));
                let doubt = level.puzzle.blocks().and_then(|board| blocks::doubt(&frame, board));
                warnings.extend(doubt);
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
    puzzle(frame)
}

fn level(frame: &Frame) -> Result<Level, String> {
    check(frame)?;
    let mut level = Level::new(puzzle(frame)?);
    if let Some(entry) = frame.get("id") {
        level.id = Some(entry.phrase()?).filter(|id| !id.is_empty()).unwrap_or(level.id);
    }
    let par =
        |it: &Entry| it.numbers().map(|[par]| par).ok_or_else(|| it.must_be("a whole number"));
    let stars = |entry: &Entry| match entry.numbers() {
        Some([three, two, one]) => Ok(Stars { three, two, one }),
        None => Err(entry.must_be("the most moves for three, two and one stars, as in 4 6 10")),
    };
    level.name = frame.get("name").map(Entry::phrase).transpose()?;
    level.par = frame.get("par").map(par).transpose()?;
    level.length = frame.get("length").map(par).transpose()?;
    level.grade = frame.get("grade").map(Entry::word).transpose()?;
    level.stars = frame.get("stars").map(stars).transpose()?;
    // What slidegen wrote means what it says, and must open whatever it holds.
    let has_own_id = frame.get("id").is_some() && level.id == level.puzzle.id();
    if !(has_own_id || frame.is_written_out() && level.stars.is_some()) {
        check_for_slips(frame, &level.puzzle)?;
    }
    Ok(level)
}

/// Refuses what the rules allow, but a person hardly ever means.
fn check_for_slips(frame: &Frame, puzzle: &Puzzle) -> Result<(), String> {
    let (floor, colours) = match puzzle {
        Puzzle::Doors(board) => (board.as_blocks(), board.colours()),
        Puzzle::Ice(board) => (board.as_blocks(), board.colours()),
        _ => return Ok(()),
    };
    if let Some(cause) = puzzle.lacks_aim().or_else(|| colours::spelt_twice(&colours)) {
        return Err(frame.rows[0].fault(cause));
    }
    scattered::check(frame, &floor)
}

fn puzzle(frame: &Frame) -> Result<Puzzle, String> {
    let pictured = || Ok(if frame.pictures_tiles() { Kind::Tiles } else { Kind::Blocks });
    let kind = frame.get("kind").map_or_else(pictured, Entry::word)?;
    let own = kinds::of(kind).keys;
    let mut entries = frame.entries.iter().filter(|entry| !is_skippable(entry));
    if let Some(entry) = entries.find(|it| !COMMON_KEYS.iter().chain(own).any(|key| it.is(key))) {
        let has_it = |it: &&Kind| kinds::of(**it).keys.iter().any(|key| entry.is(key));
        let advice = match (own, Kind::ALL.iter().find(has_it)) {
            (_, Some(other)) if frame.get("kind").is_none() => {
                format!("add `kind: {other}` if it is such a level, or start a note with //")
            }
            ([], _) => "remove the line".into(),
            _ => format!("its own keys are: {}", own.join(", ")),
        };
        let (level, key) = (kind.a_level(), excerpt(entry.key));
        return Err(entry.line.fault(format_args!("{level} has no {key}; {advice}")));
    }
    (kinds::of(kind).read)(frame)
}

fn check(frame: &Frame) -> Result<(), String> {
    let mut seen = Vec::new();
    for entry in frame.entries.iter().filter(|entry| !is_skippable(entry)) {
        let Some(key) = keys::all().find(|key| entry.is(key)) else {
            let advice = keys::meant(entry.key)
                .map_or_else(String::new, |key| format!("; did you mean {key:?}?"));
            return Err(entry
                .line
                .fault(format_args!("unknown key {}{advice}", excerpt(entry.key))));
        };
        if !seen.contains(&key) {
            seen.push(key);
        } else if !LISTS.contains(&key) {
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

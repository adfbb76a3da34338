//! Reads the keys that levels of every kind have, and hands the rest to the level's kind.

use std::collections::HashSet;

use super::entry::{COMMON_KEYS, Entry};
use super::frame::{self, Frame};
use super::{blocks, campaign, kinds, outline};
use crate::notation::lines::{self, excerpt};
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};
use crate::words::closest;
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
];

fn keys() -> impl Iterator<Item = &'static str> {
    COMMON_KEYS.iter().chain(Kind::ALL.iter().flat_map(|&kind| kinds::of(kind).keys)).copied()
}

/// Reads text grids.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let mut tally = Tally::default();
    // In a file that names no kind with that key, a line such as `colours: warm` is a person's
    // note.
    let kinds_named = lines::all(text).filter_map(Entry::of).filter(|entry| entry.is("kind"));
    let present: HashSet<Kind> = kinds_named
        .filter_map(|entry| entry.word().ok())
        .chain([Kind::Blocks, Kind::Tiles])
        .collect();
    let is_known = |key: &str| {
        let has_it = |kind: &Kind| kinds::of(*kind).keys.contains(&key);
        present.iter().any(has_it) || !Kind::ALL.iter().any(has_it)
    };
    let is_key = |entry: &Entry| {
        keys().any(|key| entry.is(key) && is_known(key))
            || is_skippable(entry)
            || meant(entry).is_some_and(is_known) && !entry.key.starts_with('#')
    };
    let frames = frame::frames(text, is_key, |entry| {
        let (number, key) = (entry.line.number, excerpt(entry.key));
        tally.warn(format!("line {number} is skipped, since {key} is not a key"), None);
    })?;
    if frames.is_empty() {
        return Err(ReadError::Unreadable("it has no picture of a board".into()));
    }
    // A lone key at the top of a file is easily meant for all of it. What `show` prints has ids.
    if let [first, rest @ ..] = &frames[..]
        && !rest.is_empty()
        && first.get("id").is_none()
    {
        let is_alone = |key: &&str| rest.iter().all(|frame| frame.get(key).is_none());
        for entry in ["target", "metric", "chapter"]
            .into_iter()
            .filter(is_alone)
            .filter_map(|it| first.get(it))
        {
            let (number, key) = (entry.line.number, excerpt(entry.key));
            let text = format!(
                "{key} on line {number} is for the first level only; repeat it for the others"
            );
            tally.warn(text, None);
        }
    }
    for frame in frames {
        match level(&frame) {
            Ok(mut level) => {
                let mut warnings = outline::read(&frame, &mut level.puzzle);
                warnings.extend(campaign::read(&frame, &mut level));
                let doubt = level.puzzle.blocks().and_then(|board| blocks::doubt(&frame, board));
                warnings.extend(doubt);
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

/// Whether it is one of the keys that are never an error.
fn is_skippable(entry: &Entry) -> bool {
    outline::is_key(entry) || campaign::is_key(entry)
}

/// The key that an unknown one is a slip for. Slips seldom hit the first letter.
fn meant(entry: &Entry) -> Option<&'static str> {
    let first = entry.key.chars().next()?.to_ascii_lowercase();
    closest(entry.key, keys().chain(["goal"])).filter(|key| key.starts_with(first))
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
    Ok(level)
}

fn puzzle(frame: &Frame) -> Result<Puzzle, String> {
    let pictured = || Ok(if frame.pictures_tiles() { Kind::Tiles } else { Kind::Blocks });
    let kind = frame.get("kind").map_or_else(pictured, Entry::word)?;
    let own = kinds::of(kind).keys;
    let mut entries = frame.entries.iter().filter(|entry| !is_skippable(entry));
    if let Some(entry) = entries.find(|it| !COMMON_KEYS.iter().chain(own).any(|key| it.is(key))) {
        let advice = match own {
            [] => "remove the line".into(),
            _ => format!("its own keys are: {}", own.join(", ")),
        };
        let (article, key) = (if kind == Kind::Ice { "an" } else { "a" }, excerpt(entry.key));
        return Err(entry
            .line
            .fault(format_args!("{article} {kind} level has no {key}; {advice}")));
    }
    (kinds::of(kind).read)(frame)
}

fn check(frame: &Frame) -> Result<(), String> {
    let mut seen = Vec::new();
    for entry in frame.entries.iter().filter(|entry| !is_skippable(entry)) {
        let Some(key) = keys().find(|key| entry.is(key)) else {
            let advice =
                meant(entry).map_or_else(String::new, |key| format!("; did you mean {key:?}?"));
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

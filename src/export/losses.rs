//! Saying what a person gave a pack that a format has no place for.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use slidegen_levels::words::count;

use super::{Format, art};
use crate::edit::extra;
use crate::{Extras, Level, Place, Selection};

/// A warning names this many keys of one sort.
const MAX_KEYS: usize = 5;

/// A phrase for each thing in `selection` that `format` leaves out, as in `the dates of 3 levels`.
/// What slidegen can work out again, such as a solution, is not listed.
pub(super) fn of(format: Format, selection: &Selection, source: Option<&Path>) -> Vec<String> {
    use Format::{Csv, Files, Html, Json, RubyRobbery, Text, Tiled};

    // A template is given everything, and takes what it wants.
    if format == Format::Jinja {
        return Vec::new();
    }
    let (pack, levels, chapters) = (selection.pack(), selection.levels(), selection.chapters());
    let of_levels = |what: &str, number: usize| {
        (number > 0).then(|| format!("{what} of {}", count(number, "level")))
    };
    let having = |has: fn(&Level) -> bool| levels.iter().filter(|level| has(level)).count();
    let has_columns = format == Csv && extra::keys(&pack.levels).is_some();
    // A level that came from Ruby Robbery has that game's keys as its `extra`, and they go back.
    let is_carried = |level: &Level, key: &str| {
        let is_games = |(key, value): &(String, Box<serde_json::value::RawValue>)| {
            key == "extra" && value.get().contains("\"name_key\"")
        };
        key == "extra"
            && (format == RubyRobbery && level.extras.at(&Place::Top).iter().any(is_games)
                || format == Tiled
                || has_columns && level.extras.extra().is_some())
    };
    let level_keys =
        levels.iter().flat_map(|level| keys(&level.extras).filter(|key| !is_carried(level, key)));
    let chapter_keys = chapters.iter().flat_map(|chapter| keys(&chapter.extras));
    let used: HashSet<&String> = levels.iter().filter_map(|it| it.chapter.as_ref()).collect();
    let empty = chapters.iter().filter(|chapter| !used.contains(&chapter.name)).count();
    let pictures = art::paths(levels, source).iter().flatten().count();

    // Each thing, with the formats that hold it.
    let things: [(Option<String>, &[Format]); 12] = [
        (pack.name.as_ref().map(|_| "the pack's name".into()), &[Json, Html]),
        (listed("the pack's", keys(&pack.extras)), &[Json]),
        (listed("the chapters'", chapter_keys), &[Json]),
        ((empty > 0).then(|| format!("{} with no level", count(empty, "chapter"))), &[Json, Html]),
        (
            of_levels("the chapters", having(|it| it.chapter.is_some())),
            &[Json, Files, Html, Text, Csv, Tiled],
        ),
        (
            of_levels("the dates", having(|it| it.date.is_some())),
            &[Json, Files, Html, Text, Csv, Tiled],
        ),
        (
            of_levels("the names", having(|it| it.name.is_some())),
            &[Json, Files, Html, Text, Csv, Tiled, RubyRobbery],
        ),
        (
            of_levels("the ids", having(|it| it.id != it.puzzle.id())),
            &[Json, Files, Html, Text, Csv, Tiled, RubyRobbery],
        ),
        (
            of_levels("the limits", having(|it| it.limits.any().is_some())),
            &[Json, Files, Html, Text, Csv, Tiled],
        ),
        (listed("the levels'", level_keys), &[Json, Files]),
        (
            of_levels("your own keys within the boards or solutions", having(has_inner_keys)),
            &[Json, Files],
        ),
        (of_levels("your own or painted thumbnails", pictures), &[Json, Files]),
    ];
    let dropped = things.into_iter().filter(|(_, holders)| !holders.contains(&format));
    dropped.filter_map(|(thing, _)| thing).collect()
}

fn keys(extras: &Extras) -> impl Iterator<Item = &str> {
    extras.at(&Place::Top).iter().map(|(key, _)| key.as_str())
}

/// Whether the game has keys on the level's pieces, moves or other parts.
fn has_inner_keys(level: &Level) -> bool {
    let mut top = Extras::default();
    for (key, value) in level.extras.at(&Place::Top) {
        top.push(Place::Top, key.clone(), value.clone());
    }
    top != level.extras
}

/// As in `the pack's "extra", "music"`.
fn listed<'a>(whose: &str, keys: impl Iterator<Item = &'a str>) -> Option<String> {
    let keys = BTreeSet::from_iter(keys);
    let mut names = Vec::from_iter(keys.iter().take(MAX_KEYS).map(|key| format!("{key:?}")));
    if keys.len() > MAX_KEYS {
        names.push(format!("and {}", count(keys.len() - MAX_KEYS, "more key")));
    }
    (!keys.is_empty()).then(|| format!("{whose} {}", names.join(", ")))
}

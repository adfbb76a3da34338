//! A pack as the bench is sent it.
//!
//! An edit leaves most levels as they were. Each of those is sent as a number: its index in the pack
//! that the page shows. No index is sent twice, since the page gives each of its levels one card.

use std::collections::HashMap;

use serde_json::value::to_raw_value;
use slidegen_generator::Standard;
use slidegen_levels::notation::json::wire;

use crate::edit::{Days, chapter_names};
use crate::keys::Keys;
use crate::page::data::prepare;
use crate::plays::verdict;
use crate::selection::standards;
use crate::{Control, Level, Pack, Place, Plays};

/// The `name`, `levels`, `worlds` and `days` of `pack`, for a page that has the one `shown`.
pub(super) fn listing(pack: &Pack, shown: Option<&Pack>, plays: Option<&Plays>) -> Keys {
    let shown = Vec::from_iter(shown.into_iter().flat_map(with_standards));
    let mut unused: HashMap<&str, usize> = shown.iter().map(|(it, _)| &*it.id).zip(0..).collect();
    let entry = |own @ (level, standard): (&Level, Standard)| {
        let entry = match unused.remove(&*level.id).filter(|&index| shown[index] == own) {
            Some(index) => to_raw_value(&index),
            None => to_raw_value(&wire::Level::from(&for_the_bench(level, &standard, plays))),
        };
        entry.expect("a level is plain data")
    };
    let levels = Vec::from_iter(with_standards(pack).map(entry));
    let keys = Keys::default().with("name", &pack.name).with("levels", levels);
    keys.with("worlds", chapter_names(&pack.chapters, &pack.levels)).with("days", Days::of(pack))
}

fn with_standards(pack: &Pack) -> impl Iterator<Item = (&Level, Standard)> {
    pack.levels.iter().zip(standards(pack, None, &Control::default()))
}

fn for_the_bench(level: &Level, standard: &Standard, plays: Option<&Plays>) -> Level {
    let mut level = level.clone();
    prepare(&mut level, standard);
    if let Some(surprise) = plays.and_then(|it| it.surprise(&level)) {
        let played = Keys::default().with("surprise", surprise).with("verdict", verdict(surprise));
        level.extras.push(
            Place::Top,
            "plays".into(),
            to_raw_value(&played).expect("it is plain data"),
        );
    }
    // Solutions are most of a pack's bytes, and the bench shows only how long they are.
    if level.graded_moves().is_some() {
        level.solution = None;
    }
    level
}

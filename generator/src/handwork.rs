//! Keeping what someone has done to a pack by hand, when a run makes that pack anew.
//!
//! This is a three-way merge. Two parties started from the same levels: a person, who may have
//! named, added, removed and reordered them, and a run, which has made more or others.

use std::collections::{HashMap, HashSet};

use slidegen_levels::{Extras, Level, Place};

/// The levels that a run `made`, with the changes that turned the puzzles with the ids `before`
/// into those `edited`.
///
/// The run's order holds unless levels were added, removed or moved. Then the person's does, and
/// each new level goes before the next that the run and the person both have. A level that the run
/// has dropped stays if it [is annotated](is_annotated).
pub fn keep_edits(before: &[String], edited: Vec<Level>, made: Vec<Level>) -> Vec<Level> {
    let with_id = |level: Level| (level.puzzle.id(), level);
    let edited: Vec<(String, Level)> = edited.into_iter().map(with_id).collect();
    let made: Vec<(String, Level)> = made.into_iter().map(with_id).collect();
    let is_rearranged = !edited.iter().map(|(id, _)| id).eq(before);
    let before: HashSet<&String> = before.iter().collect();
    let places: HashMap<String, usize> = made.iter().map(|(id, _)| id.clone()).zip(0..).collect();
    let present: HashSet<String> = edited.iter().map(|(id, _)| id.clone()).collect();

    let mut levels = edited;
    levels.retain(|(id, level)| {
        places.contains_key(id) || !before.contains(id) || is_annotated(level)
    });
    for (id, level) in levels.iter_mut().filter(|(_, level)| level.thumbnail.is_none()) {
        level.thumbnail = places.get(id).and_then(|&place| made[place].1.thumbnail.clone());
    }
    if !is_rearranged {
        levels.sort_by_key(|(id, _)| places.get(id).copied().unwrap_or(usize::MAX));
    }
    let (mut ahead_of, mut waiting) = (HashMap::new(), Vec::new());
    for (id, level) in made {
        if present.contains(&id) {
            ahead_of.insert(id, std::mem::take(&mut waiting));
        } else if !before.contains(&id) {
            waiting.push(level);
        }
    }
    let mut merged = Vec::new();
    for (id, level) in levels {
        let is_dropped = !is_rearranged && !places.contains_key(&id);
        merged.extend(ahead_of.remove(&id).unwrap_or_default());
        merged.extend(waiting.extract_if(.., |_| is_dropped));
        merged.push(level);
    }
    merged.into_iter().chain(waiting).collect()
}

/// Whether `level` has what no generator gives it: a name, an id of its own, or a game's keys.
pub fn is_annotated(level: &Level) -> bool {
    level.name.is_some() || !level.extras.is_empty() || level.id != level.puzzle.id()
}

/// Gives a `new` level the name and the game's keys of the `old` one that it replaces. Keys on the
/// old level's pieces and moves have no place on the new.
pub fn keep_labels(old: &Level, new: &mut Level) {
    (new.name, new.extras) = (old.name.clone(), Extras::default());
    for (key, value) in old.extras.at(&Place::Top) {
        new.extras.push(Place::Top, key.clone(), value.clone());
    }
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    /// A corridor for each digit, as long as that says. An apostrophe after one gives it a name.
    fn levels(text: &str) -> Vec<Level> {
        let level = |word: &str| {
            let length = word.as_bytes()[0] - b'0';
            let rows = format!("R{}", ".".repeat(length.into()));
            let mut level = Level::from(sketch(&rows, (length, 0), Metric::Step));
            level.name = word.ends_with('\'').then(|| "named".into());
            level
        };
        text.split(' ').map(level).collect()
    }

    #[track_caller]
    fn check(before: &str, edited: &str, made: &str, merged: &str) {
        let before: Vec<String> = levels(before).into_iter().map(|level| level.id).collect();
        assert_eq!(keep_edits(&before, levels(edited), levels(made)), levels(merged));
    }

    #[test]
    fn names_stay_and_the_run_sets_the_order() {
        check("1 3", "1 3'", "1 2 3 4", "1 2 3' 4");
    }

    #[test]
    fn levels_that_were_removed_moved_or_added_stay_so() {
        check("1 3", "3", "1 2 3", "2 3");
        check("1 3", "3 1", "1 2 3", "2 3 1");
        check("1 2", "2 1", "1 2 3", "2 1 3");
        check("1 3", "1 9 3", "1 2 3", "1 9 2 3");
    }

    #[test]
    fn a_level_that_the_run_drops_stays_only_if_annotated() {
        check("1 2 3", "1' 2 3", "3 4", "3 4 1'");
    }
}

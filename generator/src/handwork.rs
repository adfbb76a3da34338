//! Keeping what someone has done to a pack by hand, when a run makes that pack anew.
//!
//! This is a three-way merge. Two parties started from the same levels: a person, who may have
//! named, added, removed and reordered them, and a run, which has made more or others.

use std::collections::{HashMap, HashSet};

use serde_json::Value;
use slidegen_levels::words::count;
use slidegen_levels::{Chapter, Extras, Level, Pack, Place};

use crate::{Recipe, arrange};

/// As much of a pack as it takes to tell what has been done to it since.
pub struct Baseline {
    name: Option<String>,
    /// Parsed, since an editor may lay the text out anew.
    recipe: Option<Value>,
    chapters: Vec<String>,
    /// The id of each puzzle.
    ids: Vec<String>,
    given: GivenExtras,
}

/// The keys that a recipe gives to its levels, which are therefore no one's handwork.
#[derive(Default)]
pub(crate) struct GivenExtras(Vec<Extras>);

impl GivenExtras {
    pub fn of(recipe: &Recipe) -> Self {
        let extras = recipe.chapters().filter_map(|it| it.level_extra.as_ref());
        Self(extras.map(|extra| arrange::extras(Some(extra))).collect())
    }

    /// Whether `level` has what the generator did not give it: a name, an id of its own, a pinned
    /// value or a game's keys.
    fn is_annotated(&self, level: &Level) -> bool {
        level.name.is_some()
            || !level.pinned.is_empty()
            || !(level.extras.is_empty() || self.0.contains(&level.extras))
            || level.id != level.puzzle.id()
    }
}

impl Baseline {
    /// That of `pack` as it is now.
    pub fn of(pack: &Pack) -> Self {
        let ids = pack.levels.iter().map(|level| level.puzzle.id()).collect();
        let chapters = pack.chapters.iter().map(|chapter| chapter.name.clone()).collect();
        let given = GivenExtras::of(&Recipe::bare(pack).ok().flatten().unwrap_or_default());
        Self { name: pack.name.clone(), recipe: recipe(pack), chapters, ids, given }
    }

    /// Does to `made` what was done to this pack to give `edited`.
    pub fn carry_over(&self, edited: Pack, made: &mut Pack) {
        if recipe(&edited) != self.recipe {
            (made.recipe, made.incomplete) = (edited.recipe, edited.incomplete);
        }
        if edited.name != self.name {
            made.name = edited.name;
        }
        made.extras = edited.extras;
        let new = std::mem::replace(&mut made.chapters, edited.chapters).into_iter();
        let is_new = |it: &Chapter| {
            !self.chapters.contains(&it.name) && made.chapters.iter().all(|own| own.name != it.name)
        };
        made.chapters.extend(Vec::from_iter(new.filter(is_new)));
        let levels = std::mem::take(&mut made.levels);
        made.levels = keep_edits(&self.ids, edited.levels, levels, &self.given);
    }
}

fn recipe(pack: &Pack) -> Option<Value> {
    serde_json::from_str(pack.recipe.as_ref()?.get()).ok()
}

/// The levels that a run `made`, with the changes that turned the puzzles with the ids `before`
/// into those `edited`.
///
/// The run's order holds unless levels were added, removed or moved. Then the person's does, and
/// each new level goes before the next that the run and the person both have. A level that the run
/// has dropped stays if it [is annotated](GivenExtras::is_annotated).
pub(crate) fn keep_edits(
    before: &[String],
    edited: Vec<Level>,
    made: Vec<Level>,
    given: &GivenExtras,
) -> Vec<Level> {
    let with_id = |level: Level| (level.puzzle.id(), level);
    let edited: Vec<(String, Level)> = edited.into_iter().map(with_id).collect();
    let made: Vec<(String, Level)> = made.into_iter().map(with_id).collect();
    let is_rearranged = !edited.iter().map(|(id, _)| id).eq(before);
    let before: HashSet<&String> = before.iter().collect();
    let places: HashMap<String, usize> = made.iter().map(|(id, _)| id.clone()).zip(0..).collect();
    let present: HashSet<String> = edited.iter().map(|(id, _)| id.clone()).collect();

    let mut levels = edited;
    levels.retain(|(id, level)| {
        places.contains_key(id) || !before.contains(id) || given.is_annotated(level)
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

/// What `pack` plainly has that no recipe gives, as in `2 levels with names or keys`.
pub fn handwork(pack: &Pack) -> Option<String> {
    let recipe = Recipe::bare(pack).ok().flatten().unwrap_or_default();
    let has_names = recipe.chapters().any(|it| it.name.is_some());
    let has_dates = recipe.chapters().any(|it| it.first_date.is_some());
    let given = GivenExtras::of(&recipe);
    let is_own = |level: &&Level| {
        given.is_annotated(level)
            || (level.chapter.is_some() && !has_names)
            || (level.date.is_some() && !has_dates)
    };
    let annotated = pack.levels.iter().filter(is_own).count();
    let older = recipe.older_version().filter(|_| !pack.levels.is_empty());
    let added = pack.levels.len().saturating_sub(recipe.held());
    let parts = [
        recipe.edits.map(|edits| count(edits.count, "edit")),
        (annotated > 0).then(|| format!("the names, ids or keys of {}", count(annotated, "level"))),
        (added > 0).then(|| format!("{} that no recipe makes again", count(added, "level"))),
        older.map(|version| format!("levels that only generator version {version} can make")),
        (!pack.extras.is_empty()).then(|| "the pack's own keys".to_owned()),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join("; ")).filter(|text| !text.is_empty())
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
        let kept = keep_edits(&before, levels(edited), levels(made), &GivenExtras::default());
        assert_eq!(kept, levels(merged));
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

//! The record of which chapter a level is in, for levels whose `chapter` key does not tell.
//!
//! That key is a name, but a recipe's chapters may share a name or have none. The record lists
//! levels by id, so it stays true however they are reordered.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use slidegen_levels::Level;

use super::Recipe;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Members(Vec<Group>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Group {
    /// The index among the chapters of all batches. It is `None` for levels that were in the pack
    /// before it had a recipe.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chapter: Option<usize>,
    /// The ids of the puzzles.
    levels: Vec<String>,
    /// Keys that a newer slidegen wrote, and this one only keeps.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Members {
    /// The chapter of each listed id.
    pub fn by_id(&self) -> HashMap<&str, Option<usize>> {
        let groups = self.0.iter();
        groups.flat_map(|it| it.levels.iter().map(|id| (id.as_str(), it.chapter))).collect()
    }
}

impl Recipe {
    /// Has the packs that this recipe makes record their members, if they will need to.
    pub(crate) fn start_members(&mut self) {
        self.members = self.has_shared_names().then(Members::default);
    }

    /// Records that each of `levels` is in the chapter that `chapters` gives for it.
    pub(crate) fn set_members(
        &mut self,
        levels: &[Level],
        chapters: impl IntoIterator<Item = Option<usize>>,
    ) {
        let worlds = self.worlds();
        let has_chapters = !worlds.is_empty();
        let mut groups: BTreeMap<Option<usize>, Vec<String>> = BTreeMap::new();
        for (level, chapter) in levels.iter().zip(chapters) {
            let world = worlds.get(&level.chapter.as_deref());
            let name_tells = world.is_some_and(|world| chapter.is_some_and(|it| *world == [it]));
            if has_chapters && !name_tells {
                groups.entry(chapter).or_default().push(level.puzzle.id());
            }
        }
        let is_needed = !groups.is_empty() || self.has_shared_names();
        let old = self.members.take().unwrap_or_default().0;
        let mut unknown: HashMap<_, _> =
            old.into_iter().map(|it| (it.chapter, it.unknown)).collect();
        let groups = groups.into_iter().map(|(chapter, levels)| Group {
            chapter,
            levels,
            unknown: unknown.remove(&chapter).unwrap_or_default(),
        });
        self.members = is_needed.then(|| Members(groups.collect()));
    }

    /// The indices of the chapters of each name. Those that have no name are one world too.
    pub(crate) fn worlds(&self) -> HashMap<Option<&str>, Vec<usize>> {
        let mut worlds: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, chapter) in self.chapters().enumerate() {
            worlds.entry(chapter.name.as_deref()).or_default().push(index);
        }
        worlds
    }

    /// The ids of its lessons. Internal to slidegen.
    #[doc(hidden)]
    pub fn lessons(&self) -> HashSet<&str> {
        self.chapters_of_lessons().into_keys().collect()
    }

    /// The chapter of each lesson, by its id. A lesson's board would not tell which that is.
    pub(super) fn chapters_of_lessons(&self) -> HashMap<&str, Option<usize>> {
        let (mut chapters, mut first) = (HashMap::new(), 0_usize);
        for batch in &self.batches {
            let lessons = batch.lessons.iter();
            chapters.extend(lessons.map(|it| (it.id.as_str(), first.checked_add(it.chapter))));
            first += batch.chapters.len();
        }
        chapters
    }

    fn has_shared_names(&self) -> bool {
        let mut seen = HashSet::new();
        !self.chapters().all(|chapter| seen.insert(&chapter.name))
    }
}

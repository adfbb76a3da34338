//! Finding the chapter of the recipe that a level is in, and so its [`Standard`].
//!
//! The level's `chapter` key names its *world*, which is all the recipe's chapters of that name.
//! Where a world has several, the recipe's [record](super::members) says which. A level that was
//! added by hand is in no record, and joins the level before it.

use std::cell::LazyCell;
use std::collections::HashMap;

use slidegen_levels::{Kind, Level, StarFactors};

use super::recovery::{can_make, chapters_by_place};
use super::{Recipe, RecipeError, Repeats, Settings, Standard};
use crate::kinds;

pub(crate) struct ChapterLookup {
    /// Those of all batches.
    chapters: Vec<Settings>,
    /// The indices of the chapters of each name.
    worlds: HashMap<Option<String>, Vec<usize>>,
}

impl ChapterLookup {
    /// The chapters of `recipe`, and the index of the one that each of its pack's `levels` is in.
    pub fn new(recipe: &Recipe, levels: &[Level]) -> (Self, Vec<Option<usize>>) {
        let worlds = recipe.worlds().into_iter().map(|(name, it)| (name.map(String::from), it));
        let lookup =
            Self { chapters: recipe.chapters().cloned().collect(), worlds: worlds.collect() };
        let members = recipe.members.as_ref().map(|it| it.by_id()).unwrap_or_default();
        let lessons = recipe.chapters_of_lessons();
        let by_place = LazyCell::new(|| chapters_by_place(recipe, levels.len()));
        let mut found = Vec::with_capacity(levels.len());
        for (place, level) in levels.iter().enumerate() {
            let world = lookup.world(level);
            // A person may have changed either the level's id or its puzzle, but seldom both.
            let recorded = (members.get(level.id.as_str()))
                .or_else(|| lessons.get(level.id.as_str()))
                .or_else(|| (!members.is_empty()).then(|| members.get(&*level.puzzle.id()))?)
                .filter(|chapter| chapter.is_none_or(|it| lookup.may_hold(it, level)));
            let before = place.checked_sub(1).map(|it| (&levels[it], found[it]));
            found.push(match (recorded, world) {
                (Some(&chapter), _) => chapter,
                (None, &[only]) => Some(only),
                _ if recipe.members.is_some() && !world.is_empty() => lookup.beside(level, before),
                _ => lookup
                    .maker_of(level, by_place.get(place).copied().flatten())
                    .or_else(|| lookup.beside(level, before)),
            });
        }
        (lookup, found)
    }

    pub fn settings(&self, chapter: usize) -> &Settings {
        &self.chapters[chapter]
    }

    /// Whether `level` can be in this `chapter`, given the world that it names. If the recipe has
    /// no such world, as after a renaming, it can be in any.
    fn may_hold(&self, chapter: usize, level: &Level) -> bool {
        let is_open = self.world(level).is_empty();
        self.chapters.get(chapter).is_some_and(|it| is_open || it.name == level.chapter)
    }

    /// The chapter that `level` joins beside a `neighbour`, which comes with its own chapter. That
    /// is the neighbour's, unless the level names another world or its own has one for its kind.
    pub fn beside(
        &self,
        level: &Level,
        neighbour: Option<(&Level, Option<usize>)>,
    ) -> Option<usize> {
        if neighbour.is_some_and(|(it, chapter)| chapter.is_none() && it.chapter == level.chapter) {
            return None;
        }
        let near =
            neighbour.and_then(|(_, chapter)| chapter).filter(|&it| self.may_hold(it, level));
        let mut candidates = near.into_iter().chain(self.world(level).iter().copied());
        let is_of_its_kind = |&it: &usize| self.chapters[it].kind() == level.puzzle.kind();
        candidates.clone().find(is_of_its_kind).or_else(|| candidates.next())
    }

    /// What `level` is held to in this `chapter`. Bands that the chapter does not state are the
    /// defaults for the level's own board.
    pub fn standard(&self, chapter: Option<usize>, level: &Level) -> Standard {
        let usual = Standard::usual(level);
        let Some(settings) = chapter.map(|it| &self.chapters[it]) else { return usual };
        let own = Standard::of(settings, usual.bands, usual.repeats);
        let kinds = [settings.kind(), level.puzzle.kind()];
        if kinds[0] == kinds[1] {
            return own;
        }
        // The bands of doors count detours, which say nothing about the par of another kind.
        let bands = if kinds.contains(&Kind::Doors) { usual.bands } else { own.bands };
        Standard { bands, repeats: usual.binding_repeats(), ..own }
    }

    /// The chapter that can have made `level`, if any can. It is the one that its place gives,
    /// unless its board or its grade shows otherwise.
    fn maker_of(&self, level: &Level, by_place: Option<usize>) -> Option<usize> {
        let gives_its_marks = |&index: &usize| {
            let standard = self.standard(Some(index), level);
            let own = level.graded_moves().map(|it| standard.scoring(level, it));
            own.and_then(|it| it.grade.zip(it.stars)) == level.grade.zip(level.stars)
        };
        let all = by_place.into_iter().chain(0..self.chapters.len());
        let mut candidates =
            all.filter(|&it| self.may_hold(it, level) && can_make(&self.chapters[it], level));
        candidates.clone().find(gives_its_marks).or_else(|| candidates.next())
    }

    /// Whether the recipe has a world of this `name`, which this `chapter` is no part of.
    pub fn is_other_world(&self, name: &str, chapter: Option<usize>) -> bool {
        let world = self.worlds.get(&Some(name.to_owned()));
        world.is_some_and(|world| chapter.is_none_or(|it| !world.contains(&it)))
    }

    fn world(&self, level: &Level) -> &[usize] {
        self.worlds.get(&level.chapter).map_or(&[], Vec::as_slice)
    }
}

impl Standard {
    /// The defaults, for a level that is in no recipe's chapter.
    pub fn usual(level: &Level) -> Self {
        Self {
            bands: level.puzzle.default_bands().unwrap_or_else(Self::unused_bands),
            stars: StarFactors::default(),
            limits: Default::default(),
            repeats: kinds::of(level.puzzle.kind()).usual_repeats(),
            allows_similar: true,
            allows_reruns: false,
            proof: Default::default(),
            is_from_recipe: false,
        }
    }

    /// The standard of each of `levels`, which are those of the pack that records `recipe`.
    pub fn of_each(levels: &[Level], recipe: &Recipe) -> Result<Vec<Self>, RecipeError> {
        recipe.check_known_batches()?;
        let (lookup, chapters) = ChapterLookup::new(recipe, levels);
        Ok(levels.iter().zip(chapters).map(|(level, it)| lookup.standard(it, level)).collect())
    }

    /// The rule for repeats that a finished pack is held to. Many published block puzzles can
    /// reach each other, so only a recipe forbids that.
    pub fn binding_repeats(&self) -> Repeats {
        match self.repeats {
            Repeats::Reachable | Repeats::Solution if !self.is_from_recipe => Repeats::Mirror,
            rule => rule,
        }
    }
}

//! The batch that goes on from a pack: with its last world, or with the worlds that it names.

use std::collections::HashSet;

use slidegen_levels::Level;

use super::{Batch, ChapterLookup, Origin, Recipe, RecipeError, Schedule, Settings};
use crate::kinds;
use crate::lessons::Syllabus;

/// A pack as it stands before an extension.
pub(crate) struct Extension {
    recipe: Recipe,
    levels: Vec<Level>,
    schedule: Schedule,
}

impl Extension {
    /// For a pack of `levels` that records `recipe`, as it was after its first so many `batches`
    /// and without the levels that are `left_out`.
    pub fn new(recipe: &Recipe, batches: usize, levels: &[Level], left_out: &[Origin]) -> Self {
        let mut recipe = recipe.clone();
        recipe.batches.truncate(batches);
        let left_out: HashSet<&String> = left_out.iter().map(|origin| &origin.id).collect();
        let levels = Vec::from_iter(levels.iter().filter(|it| !left_out.contains(&it.id)).cloned());
        Self { schedule: Schedule::new(Some(&recipe), &levels), recipe, levels }
    }

    /// The batch that `changes` ask for, which also may not repeat the levels to `exclude`.
    pub fn batch(&self, changes: &Settings, exclude: &[Level]) -> Result<Batch, RecipeError> {
        let inherits = changes.preset.is_none();
        let last = if inherits { self.last_world() } else { Settings::default() };
        let mut batch = Batch::new(&changes.over(&last))?;
        if changes.chapters.is_none() {
            batch.chapters[0].name = last.name.clone().filter(|name| !name.trim().is_empty());
        }
        for (index, own) in changes.chapters.iter().flatten().enumerate() {
            if inherits
                && own.name.is_some()
                && own.name != last.name
                && let Some(world) = self.world(&own.name)
            {
                // Within one track, the days run on through the batch as they would anyway.
                let runs_on = self.schedule.track(&own.name) == self.schedule.track(&last.name);
                let planned = &batch.chapters[index];
                let first_date =
                    planned.first_date.filter(|_| runs_on || changes.first_date.is_some());
                let own = Settings {
                    count: planned.count,
                    first_date: own.first_date.or(first_date),
                    ..own.clone()
                };
                let alone = Settings { chapters: Some(vec![own]), ..changes.over(&world) };
                batch.set_chapter(index, Batch::new(&alone)?);
            }
        }
        self.drop_repeated_lessons(&mut batch, changes);
        batch.joins_worlds = self.would_split_a_world(&batch);
        batch.excluded =
            self.recipe.batches.last().map(|it| it.excluded.clone()).unwrap_or_default();
        batch.exclude(exclude);
        Ok(batch)
    }

    /// A chapter that goes on with one of the pack's worlds keeps its lessons only if it brings
    /// something new. So a pack can be extended by the very recipe that made it.
    fn drop_repeated_lessons(&self, batch: &mut Batch, changes: &Settings) {
        let worlds: HashSet<_> = self.levels.iter().map(|level| &level.chapter).collect();
        let mut syllabus = Syllabus::after(Batch::reached_chapters(&self.recipe.batches));
        let mut repeated = Vec::new();
        for (index, chapter) in batch.chapters.iter().enumerate() {
            let goes_on = worlds.contains(&chapter.name)
                && (chapter.name.is_some() || changes.chapters.is_none());
            if goes_on && chapter.lessons.is_some() && !syllabus.has_news(chapter) {
                repeated.push(index);
            }
            syllabus.add(chapter);
        }
        repeated.into_iter().for_each(|index| batch.drop_lessons(index));
    }

    /// The settings that go on from the end of the pack.
    fn last_world(&self) -> Settings {
        let recorded = self.recipe.chapters().last();
        let begun = |it: &Settings| Settings { lessons: it.lessons, ..it.continued(None) };
        let Some(last) = self.levels.last() else {
            return recorded.map(begun).unwrap_or_default();
        };
        // A run that was stopped may not have reached its last chapter.
        let is_unreached = |chapter: &&Settings| {
            chapter.name.is_some()
                && self.recipe.edits.is_none()
                && self.recipe.batches.last().is_some_and(|it| it.made.is_some())
                && self.levels.iter().all(|level| level.chapter != chapter.name)
        };
        if let Some(chapter) = recorded.filter(is_unreached) {
            return begun(chapter);
        }
        // A level that was added by hand may name no world, which does not end the last one.
        let name = last.chapter.clone().or_else(|| recorded?.name.clone());
        self.world(&name).or_else(|| self.world(&last.chapter)).expect("the last level is in it")
    }

    /// The settings that go on from the end of the world with this `name`, if it has any levels.
    fn world(&self, name: &Option<String>) -> Option<Settings> {
        let place = self.levels.iter().rposition(|level| level.chapter == *name)?;
        let last = &self.levels[place];
        let named = self.recipe.chapters().filter(|chapter| chapter.name == *name).last().cloned();
        let renamed = || {
            let (lookup, chapters) = ChapterLookup::new(&self.recipe, &self.levels);
            let own = chapters[place].map(|it| lookup.settings(it));
            own.or(self.recipe.chapters().last()).cloned()
        };
        let like = || kinds::of(last.puzzle.kind()).settings_like(last);
        let settings =
            Settings { name: name.clone(), ..named.or_else(renamed).unwrap_or_else(like) };
        let is_dated = last.date.or(settings.first_date).is_some();
        let latest = self.schedule.taken(name).pop_last().filter(|_| is_dated);
        Some(settings.continued(latest))
    }

    /// Whether levels of another world would stand between the old and the new levels of one, if
    /// `batch` were simply appended.
    fn would_split_a_world(&self, batch: &Batch) -> bool {
        let old: HashSet<&String> =
            self.levels.iter().filter_map(|it| it.chapter.as_ref()).collect();
        let last = self.levels.last().map(|level| &level.chapter);
        let names = batch.chapters.iter().map(|chapter| &chapter.name);
        names.skip_while(|&name| Some(name) == last).flatten().any(|name| old.contains(name))
    }
}

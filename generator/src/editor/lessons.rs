//! Making lessons in the stead of others.

use slidegen_levels::Pack;

use super::Editor;
use crate::batch::append;
use crate::recipe::{Batch, Origin};
use crate::reusable::ReusableLevels;
use crate::{Control, Generated, Recipe, RecipeError, Settings, Shard};

impl Editor {
    /// The number of the batch that made the level at `index` as a lesson, if any did, and its
    /// origin there. Keys for the board or the difficulty among the `changes` ask for an ordinary
    /// level instead.
    pub(super) fn lesson(&self, index: usize, changes: &Settings) -> Option<(usize, &Origin)> {
        if changes.given_keys().any(|key| !["seed", "effort"].contains(&key.name)) {
            return None;
        }
        let id = self.pack.levels[index].puzzle.id();
        let mut batches = self.recipe.batches.iter().enumerate();
        batches.find_map(|(number, it)| Some((number, it.lesson(&id)?)))
    }

    /// Adds to what is `made` another lesson like the one at `index`. `recipe` has the seed and the
    /// edits to make it with.
    pub(super) fn another_lesson(
        &self,
        index: usize,
        changes: &Settings,
        recipe: &Recipe,
        made: Generated,
        control: &Control,
    ) -> Result<Generated, RecipeError> {
        let (number, origin) = self.lesson(index, changes).expect("it is a lesson");
        let batches = &self.recipe.batches;
        let (before, own) = batches[number].chapters.split_at(origin.chapter);
        let earlier = Batch::reached_chapters(&batches[..number]).chain(before).cloned().collect();
        // The chapter is made again after the same ones, as a shard that holds only that slot.
        let shard = Shard { part: origin.slot + 1, parts: own[0].count.unwrap_or(1) };
        let chapter = Settings { effort: changes.effort.or(own[0].effort), ..own[0].clone() };
        let excluded = batches.last().map(|it| it.excluded.clone()).unwrap_or_default();
        let batch = Batch { shard: Some(shard), excluded, ..Batch::of(vec![chapter]) };
        let recipe = Recipe { batches: vec![Batch::of(earlier), batch], ..recipe.clone() };
        let (pack, reusable) = (Pack::new(made.pack.levels), ReusableLevels::default());
        let Generated { pack, shortfalls } =
            append(pack, recipe, reusable, &[vec![index]], control)?;
        Ok(Generated { pack, shortfalls: [made.shortfalls, shortfalls].concat() })
    }
}

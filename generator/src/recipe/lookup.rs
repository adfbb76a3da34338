//! Finding the chapter that made a level which is already in a pack, and so its [`Standard`].
//!
//! A level's place in the pack tells its chapter. But levels may have been moved, removed or added
//! by hand, so where that chapter does not account for a level, the first that does is taken.

use slidegen_levels::{Level, StarFactors};

use super::{Recipe, RecipeError, Repeats, Settings, Standard};
use crate::kinds;
use crate::maker::Maker;

pub(crate) struct ChapterLookup {
    /// Those of all batches.
    chapters: Vec<(Settings, Box<dyn Maker>)>,
    by_place: Vec<Option<usize>>,
}

impl ChapterLookup {
    /// For a pack of so many `levels` that records `recipe`.
    pub fn new(recipe: &Recipe, levels: usize) -> Result<Self, RecipeError> {
        let (mut chapters, mut by_place) = (Vec::new(), Vec::new());
        let edited_batches = recipe.edits.as_ref().map_or(0, |edits| edits.batches);
        for (number, batch) in recipe.batches.iter().enumerate() {
            for (index, chapter) in batch.checked()?.into_iter().enumerate() {
                let count = match &batch.made {
                    _ if number < edited_batches => 0,
                    Some(made) => made.iter().filter(|origin| origin.chapter == index).count(),
                    None => batch.slots(index).len(),
                };
                by_place.resize(by_place.len() + count, Some(chapters.len()));
                chapters.push((batch.chapters[index].clone(), chapter.maker));
            }
        }
        if let Some(edits) = &recipe.edits {
            let edited = edits.chapters().chain(std::iter::repeat(None));
            by_place.splice(..0, edited.take(levels.saturating_sub(by_place.len())));
        }
        Ok(Self { chapters, by_place })
    }

    pub fn settings(&self, chapter: usize) -> &Settings {
        &self.chapters[chapter].0
    }

    /// The index of the chapter that may have made the level at this `place`.
    pub fn maker_of(&self, place: usize, level: &Level) -> Option<usize> {
        let alike = || {
            self.candidates(place).filter(|&it| self.chapters[it].1.has_boards_like(&level.puzzle))
        };
        let is_named = |&index: &usize| self.settings(index).name == level.chapter;
        let gives_marks = |&index: &usize| self.chapters[index].1.standard().gives_marks(level);
        (alike().filter(is_named).find(gives_marks))
            .or_else(|| alike().find(gives_marks))
            .or_else(|| alike().find(is_named))
            .or_else(|| alike().next())
    }

    /// The index of the chapter that should make a level in its stead: that in which it now is.
    pub fn home_of(&self, place: usize, level: &Level) -> Option<usize> {
        let maker = self.maker_of(place, level);
        let is_home = |&index: &usize| {
            let settings = self.settings(index);
            level.chapter.is_some()
                && (&settings.name, settings.kind()) == (&level.chapter, level.puzzle.kind())
        };
        maker.into_iter().chain(self.candidates(place)).find(is_home).or(maker)
    }

    pub fn standard(&self, place: usize, level: &Level) -> Standard {
        if let Some(index) = self.maker_of(place, level) {
            return self.chapters[index].1.standard();
        }
        let usual = Standard::usual(level);
        let last = self.chapters.iter().rfind(|(it, _)| it.kind() == level.puzzle.kind());
        Standard { repeats: last.map_or(usual.repeats, |(_, it)| it.standard().repeats), ..usual }
    }

    /// Every chapter, after the one that this `place` tells.
    fn candidates(&self, place: usize) -> impl Iterator<Item = usize> {
        let (placed, all) = (self.by_place.get(place).copied().flatten(), 0..self.chapters.len());
        placed.filter(|index| all.contains(index)).into_iter().chain(all)
    }
}

impl Standard {
    /// The defaults, for a level that no recipe made.
    pub fn usual(level: &Level) -> Self {
        Self {
            bands: level.puzzle.default_bands().unwrap_or_else(Self::unused_bands),
            stars: StarFactors::default(),
            repeats: kinds::of(level.puzzle.kind()).usual_repeats(),
            allows_similar: true,
            is_from_recipe: false,
        }
    }

    /// The standard of each of `levels`, which are those of the pack that records `recipe`.
    pub fn of_each(levels: &[Level], recipe: &Recipe) -> Result<Vec<Self>, RecipeError> {
        let lookup = ChapterLookup::new(recipe, levels.len())?;
        Ok(levels.iter().enumerate().map(|(place, level)| lookup.standard(place, level)).collect())
    }

    /// The rule for repeats that a finished pack is held to. Many published block puzzles can
    /// reach each other, so only a recipe forbids that.
    pub fn binding_repeats(&self) -> Repeats {
        match self.repeats {
            Repeats::Reachable | Repeats::Solution if !self.is_from_recipe => Repeats::Mirror,
            rule => rule,
        }
    }

    /// Whether it gives the level's par the grade and stars that the level has.
    fn gives_marks(&self, level: &Level) -> bool {
        level.par.map(|par| (level.puzzle.grade(par, self.bands), self.stars.stars(par)))
            == level.grade.zip(level.stars)
    }
}

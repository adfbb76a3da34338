//! Finding the [`Standard`] of a level that is already in a pack.

use slidegen_levels::{Level, StarFactors};

use super::{Recipe, RecipeError, Standard};
use crate::kinds;

impl Standard {
    /// The defaults, for a level that no recipe made.
    pub fn usual(level: &Level) -> Self {
        let (stars, repeats) =
            (StarFactors::default(), kinds::of(level.puzzle.kind()).usual_repeats());
        Self {
            allows_similar: true,
            bands: level.puzzle.default_bands().unwrap_or_else(Self::unused_bands),
            stars,
            repeats,
            is_from_recipe: false,
        }
    }

    /// The standard of each of `levels`, which are those of the pack that records `recipe`.
    ///
    /// A level's place in the pack tells its chapter. Since levels may have been moved, removed or
    /// added by hand, the first chapter that accounts for its size, metric, grade and stars is
    /// taken where that one does not.
    pub fn of_each(levels: &[Level], recipe: &Recipe) -> Result<Vec<Self>, RecipeError> {
        let (mut chapters, mut by_place) = (Vec::new(), Vec::new());
        for batch in &recipe.batches {
            for (index, chapter) in batch.checked()?.into_iter().enumerate() {
                let count = match &batch.made {
                    Some(made) => made.iter().filter(|origin| origin.chapter == index).count(),
                    None => batch.slots(index).len(),
                };
                by_place.resize(by_place.len() + count, chapters.len());
                chapters.push((batch.chapters[index].kind(), chapter.maker));
            }
        }
        let standard = |(place, level): (usize, &Level)| {
            let placed = by_place.get(place).map(|&index| &chapters[index]);
            let makers = || placed.into_iter().chain(&chapters).map(|(_, maker)| maker);
            let fitting =
                || makers().filter(|it| it.has_boards_like(&level.puzzle)).map(|it| it.standard());
            let found = fitting().find(|it| it.gives_marks(level)).or_else(|| fitting().next());
            found.unwrap_or_else(|| {
                let usual = Self::usual(level);
                let last = chapters.iter().rfind(|(kind, _)| *kind == level.puzzle.kind());
                Self {
                    repeats: last.map_or(usual.repeats, |(_, it)| it.standard().repeats),
                    ..usual
                }
            })
        };
        Ok(levels.iter().enumerate().map(standard).collect())
    }

    /// Whether it gives the level's par the grade and stars that the level has.
    fn gives_marks(&self, level: &Level) -> bool {
        level.par.map(|par| (self.bands.grade(par), self.stars.stars(par)))
            == level.grade.zip(level.stars)
    }
}

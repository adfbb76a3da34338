//! What each level of a pack was held to when it was made.

use slidegen_levels::blocks::Metric;
use slidegen_levels::{Bands, Level, Solution, StarFactors};

use super::{Recipe, RecipeError, Repeats, Settings};
use crate::kinds::usual_repeats;

/// The grade bands, star factors and rule for repeats of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standard {
    /// The lowest par of each grade. A Sudoku has no par, so neither these nor the stars bear on it.
    pub bands: Bands,
    /// The multiples of par that earn stars.
    pub stars: StarFactors,
    /// When it counts as a repeat of an earlier level.
    pub repeats: Repeats,
    /// Whether it is that of a chapter with boards like the level's, and not the defaults.
    pub is_from_recipe: bool,
}

impl Standard {
    /// The defaults, for a level that no recipe made.
    pub fn usual(level: &Level) -> Self {
        let (stars, repeats) = (StarFactors::default(), usual_repeats(&level.puzzle));
        Self {
            bands: level.puzzle.default_bands().unwrap_or_else(Self::unused_bands),
            stars,
            repeats,
            is_from_recipe: false,
        }
    }

    /// What stands for the bands of a puzzle that has no par.
    pub(crate) fn unused_bands() -> Bands {
        Bands::of(Metric::Step)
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

    /// That of a chapter, where its kind of board has these `bands` and `repeats` by default.
    pub(crate) fn of(settings: &Settings, bands: Bands, repeats: Repeats) -> Self {
        Self {
            bands: settings.bands.unwrap_or(bands),
            stars: settings.stars.unwrap_or_default(),
            repeats: settings.repeats.unwrap_or(repeats),
            is_from_recipe: true,
        }
    }

    /// `level` with a shortest `solution`, and the par, grade and stars that follow from it.
    pub(crate) fn proven(&self, mut level: Level, solution: Solution) -> Level {
        let par = solution.length();
        (level.par, level.solution) = (Some(par), Some(solution));
        (level.grade, level.stars) = (Some(self.bands.grade(par)), Some(self.stars.stars(par)));
        level
    }

    /// Whether it gives the level's par the grade and stars that the level has.
    fn gives_marks(&self, level: &Level) -> bool {
        level.par.map(|par| (self.bands.grade(par), self.stars.stars(par)))
            == level.grade.zip(level.stars)
    }
}

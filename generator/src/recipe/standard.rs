//! What each level of a pack was held to when it was made.

use slidegen_levels::board::Metric;
use slidegen_levels::{Bands, Grade, Level, Proof, Solution, StarFactors, Stars};

use super::{Repeats, Settings};

/// The grade bands, star factors and rule for repeats of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standard {
    /// The lowest par, or detours, of each grade. A Sudoku has no par, so neither these nor the
    /// stars bear on it.
    pub bands: Bands,
    /// The multiples of par that earn stars.
    pub stars: StarFactors,
    /// When it counts as a repeat of an earlier level.
    pub repeats: Repeats,
    /// Whether it may have most of its pieces where an earlier level has them.
    pub allows_similar: bool,
    /// Whether it may be a rerun of an earlier level, even where other levels can be had.
    pub allows_reruns: bool,
    /// Whether it may have a length in place of a par.
    pub proof: Proof,
    /// Whether it is that of a recipe's chapter, and not the defaults.
    pub is_from_recipe: bool,
}

impl Standard {
    /// What stands for the bands of a puzzle that has no par.
    pub(crate) fn unused_bands() -> Bands {
        Bands::of(Metric::Step)
    }

    /// That of a chapter, where its kind of board has these `bands` and `repeats` by default.
    pub(crate) fn of(settings: &Settings, bands: Bands, repeats: Repeats) -> Self {
        Self {
            bands: settings.bands.unwrap_or(bands),
            stars: settings.stars.unwrap_or_default(),
            repeats: settings.repeats.unwrap_or(repeats),
            allows_similar: true,
            allows_reruns: settings.allow_similar == Some(true),
            proof: settings.proof.unwrap_or_default(),
            is_from_recipe: true,
        }
    }

    /// The grade and stars that it gives `level` at this `par`.
    pub(crate) fn marks(&self, level: &Level, par: u32) -> (Grade, Stars) {
        (level.puzzle.grade(par, self.bands), self.stars.stars(par))
    }

    /// `level` with a shortest `solution`, and the par, grade and stars that follow from it.
    pub(crate) fn proven(&self, mut level: Level, solution: Solution) -> Level {
        let par = solution.length();
        (level.par, level.solution) = (Some(par), Some(solution));
        (level.grade, level.stars) = Some(self.marks(&level, par)).unzip();
        level
    }

    /// The same for a `solution` of which it is only known that none is shorter than `at_least`.
    pub(crate) fn solvable(&self, mut level: Level, solution: Solution, at_least: u32) -> Level {
        let length = solution.length();
        if at_least >= length {
            return self.proven(level, solution);
        }
        (level.length, level.at_least) = (Some(length), Some(at_least));
        level.solution = Some(solution);
        (level.grade, level.stars) = Some(self.marks(&level, length)).unzip();
        level
    }
}

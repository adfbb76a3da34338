//! What each level of a pack was held to when it was made.

use slidegen_levels::board::Metric;
use slidegen_levels::{Bands, Level, LimitFactors, Proof, Solution, StarFactors};

use super::{Repeats, Scoring, Settings};

/// The grade bands, star factors, limits and rule for repeats of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standard {
    /// The lowest par, or detours, of each grade. A Sudoku has no par, so neither these nor the
    /// stars bear on it.
    pub bands: Bands,
    /// The multiples of par that earn stars.
    pub stars: StarFactors,
    /// The multiples of par that a player may take.
    pub limits: LimitFactors,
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
            limits: settings.limits.unwrap_or_default(),
            repeats: settings.repeats.unwrap_or(repeats),
            allows_similar: true,
            allows_reruns: settings.allow_similar == Some(true),
            proof: settings.proof.unwrap_or_default(),
            is_from_recipe: true,
        }
    }

    /// What it gives `level` at this `par`, whatever that has pinned.
    pub fn scoring(&self, level: &Level, par: u32) -> Scoring {
        Scoring {
            grade: Some(level.puzzle.grade(par, self.bands)),
            stars: Some(self.stars.stars(par)),
            limits: self.limits.limits(par),
        }
    }

    /// `level` with a shortest `solution`, and the par and the scoring that follow from it.
    pub(crate) fn proven(&self, mut level: Level, solution: Solution) -> Level {
        let par = solution.length();
        (level.par, level.solution) = (Some(par), Some(solution));
        self.scoring(&level, par).give_to(&mut level);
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
        self.scoring(&level, length).give_to(&mut level);
        level
    }
}

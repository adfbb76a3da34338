//! How much searching each level of a job gets.

use slidegen_generator::Standard;

use crate::{Algorithm, Level, Options, Outcome, Proof, Solution, kinds};

/// How to come by a level's outcome.
#[derive(Clone, Debug)]
pub(crate) enum Plan {
    /// It takes no search.
    Known(Outcome<Solution>),
    /// The search that the options name, as far as their limits allow.
    Search,
    /// A search for the par that is cut short, and else a length.
    Solvable,
    /// A brief search that could show the level's `at_least` to be false.
    Check,
}

impl Plan {
    /// The plan for a level whose claims do not matter.
    pub fn to_solve(level: &Level, proof: Proof) -> Self {
        match proof {
            Proof::Solvable if level.puzzle.kind().has_par() => Self::Solvable,
            _ => Self::Search,
        }
    }

    /// The plan for a level that is to be graded. Unless a proof is `asked` for, a length says that
    /// the par is out of reach, and a level without one follows the recipe of its `standard`.
    pub fn to_grade(
        level: &Level,
        asked: Option<Proof>,
        standard: &Standard,
        options: &Options,
    ) -> Self {
        let kind = kinds::of(&level.puzzle);
        match asked {
            Some(proof) => Self::to_solve(level, proof),
            None if !has_only_length(level) => Self::to_solve(level, standard.proof),
            None if options.algorithm == Algorithm::Quick => Self::Search,
            None if level.graded_moves().is_some() => own_solution(level)
                .map_or(Self::Solvable, |own| Self::Known(Outcome::Found(own.clone()))),
            // A tile puzzle that was only solved by rows.
            None if options.limits.max_states.is_none() && kind.is_out_of_reach() => {
                kind.without_search(level).map_or(Self::Search, Self::Known)
            }
            None => Self::Search,
        }
    }

    /// The plan for a level whose claims are to be checked.
    pub fn to_verify(level: &Level, asked: Option<Proof>, by_recipe: Proof) -> Self {
        let known = || kinds::of(&level.puzzle).without_search(level).map(Self::Known);
        match asked {
            Some(Proof::Shortest) if has_only_length(level) => Self::Search,
            None if has_only_length(level) && level.graded_moves().is_some() => {
                own_solution(level).map_or(Self::Solvable, |_| Self::Check)
            }
            Some(Proof::Solvable) if level.par.is_none() => Self::to_solve(level, Proof::Solvable),
            _ => known().unwrap_or_else(|| Self::to_solve(level, asked.unwrap_or(by_recipe))),
        }
    }
}

pub(crate) fn has_only_length(level: &Level) -> bool {
    level.length.is_some() && level.par.is_none()
}

/// The level's own solution, if that replays.
pub(crate) fn own_solution(level: &Level) -> Option<&Solution> {
    level.solution.as_ref().filter(|own| level.puzzle.replay(own).is_ok())
}

//! What the quick search owes every kind of puzzle.

use slidegen_solver::{Algorithm, Limits, Options, Outcome, Progress};

pub type Solver<'a, T> = &'a dyn Fn(&Options, &mut dyn FnMut(Progress) -> bool) -> Outcome<Vec<T>>;

/// Holds the quick search to a known `par`, under limits that leave its exact search too little.
/// Gives the solutions that its beams found.
pub fn roamed<T: std::fmt::Debug>(solve: Solver<T>, par: Option<u32>) -> Vec<Vec<T>> {
    let mut found = Vec::new();
    for most in [4, 40, 400] {
        let mut options = Options::default();
        options.limits = Limits::states(most / 4);
        let needs_a_beam = matches!(solve(&options, &mut |_| true), Outcome::Limit { .. });

        (options.algorithm, options.limits) = (Algorithm::Quick, Limits::states(most));
        let mut at_least = 0;
        let outcome = solve(&options, &mut |progress| {
            at_least = progress.depth;
            true
        });
        match outcome {
            Outcome::Solved(_) => panic!("the quick search claims a par"),
            Outcome::Found(moves) => {
                let possible = at_least..=moves.len() as u32;
                assert!(par.is_some_and(|par| possible.contains(&par)), "{par:?}, {possible:?}");
                found.extend(needs_a_beam.then_some(moves));
            }
            Outcome::Unsolvable => assert_eq!(par, None),
            Outcome::Limit { at_least, .. } => assert!(par.is_none_or(|par| at_least <= par)),
        }
    }
    found
}

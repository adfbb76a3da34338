//! The claims of a level that is solved in moves: its par, length, solution and stars.

use super::Fault;
use crate::{Level, Outcome, Solution, Stars, kinds};

/// `if_unsolvable` is the fault of a level that has no solution.
pub fn check(level: &Level, outcome: &Outcome<Solution>, if_unsolvable: Fault) -> Vec<Fault> {
    let proven = match outcome {
        Outcome::Solved(solution) => Some(solution.length()),
        _ => None,
    };
    let par = level.par.or(proven);
    let unsolvable =
        || level.puzzle.why_unsolvable().map_or(if_unsolvable, Fault::UnsolvableBecause);
    let mut faults = Vec::from_iter((*outcome == Outcome::Unsolvable).then(unsolvable));
    faults.extend(check_par(level, outcome));
    faults.extend(check_length(level, outcome));
    if let Some(solution) = &level.solution {
        faults.extend(level.puzzle.replay(solution).err().map(Fault::BadSolution));
        let length = solution.length();
        let other = level.par.or(proven.filter(|_| level.length.is_none()));
        let other = other.filter(|&par| par != length);
        faults.extend(other.map(|par| Fault::SolutionLength { length, par }));
    }
    if let Some(stars @ Stars { three, two, one }) = level.stars {
        let above = par.filter(|&par| par > three);
        faults.extend(above.map(|par| Fault::StarsBelowPar { three, par }));
        if three > two || two > one {
            faults.push(Fault::StarsOutOfOrder(stars));
        }
    }
    faults
}

fn check_par(level: &Level, outcome: &Outcome<Solution>) -> Option<Fault> {
    let too_low =
        |claimed, at_least| (claimed < at_least).then_some(Fault::ParTooLow { claimed, at_least });
    match *outcome {
        Outcome::Unsolvable => None,
        Outcome::Solved(ref solution) => {
            let (claimed, proven) = (level.par?, solution.length());
            (claimed != proven).then_some(Fault::WrongPar { claimed, proven })
        }
        Outcome::Found(ref solution) => {
            let (claimed, found) = (level.par?, solution.length());
            let too_high = (claimed > found).then_some(Fault::ParTooHigh { claimed, found });
            too_high.or_else(|| too_low(claimed, kinds::of(&level.puzzle).lower_bound()))
        }
        Outcome::Limit { at_least, .. } => too_low(level.par?, at_least),
    }
}

fn check_length(level: &Level, outcome: &Outcome<Solution>) -> Option<Fault> {
    let claimed = level.length?;
    if level.par.is_some() {
        return Some(Fault::ParAndLength);
    }
    if let Some(moves) = level.solution.as_ref().map(Solution::length) {
        return (moves != claimed).then_some(Fault::WrongLength { claimed, moves });
    }
    let least = match outcome {
        Outcome::Unsolvable => return None,
        Outcome::Solved(shortest) => shortest.length(),
        Outcome::Found(_) | Outcome::Limit { .. } => kinds::of(&level.puzzle).lower_bound(),
    };
    // Each move changes the bound by one, so all solutions are odd, or all are even.
    (claimed < least || claimed % 2 != least % 2).then_some(Fault::ImpossibleLength(claimed))
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, Move, sketch};

    use super::*;
    use crate::{Limit, Options, Verifier, solve};

    fn level() -> Level {
        sketch("R..", (2, 0), Metric::Step).into()
    }

    #[test]
    fn a_search_that_met_a_limit_can_still_rule_a_par_out() {
        let stopped = Outcome::Limit { at_least: 2, limit: Limit::States };
        let check = |par| {
            let mut level = level();
            level.par = Some(par);
            check_par(&level, &stopped)
        };
        assert_eq!(check(2), None);
        assert_eq!(check(1), Some(Fault::ParTooLow { claimed: 1, at_least: 2 }));
    }

    #[test]
    fn without_a_par_solution_and_stars_answer_to_the_proven_one() {
        let mut level = level();
        let moves = ["R", "L", "R", "R"].map(|path| Move::from_letters("R", path).unwrap());
        level.solution = Some(Solution::Moves(moves.into()));
        level.stars = Some(Stars { three: 1, two: 3, one: 5 });
        let outcome = solve(&level.puzzle, &Options::default());
        assert_eq!(
            Verifier::new(None).check(1, &level, &outcome),
            [
                Fault::SolutionLength { length: 4, par: 2 },
                Fault::StarsBelowPar { three: 1, par: 2 }
            ]
        );
    }
}

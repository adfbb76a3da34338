//! Holding one level's claims to what a search found: its par, length, solution, stars, limits
//! and grade.

use slidegen_solver::sudoku::hardest_technique;

use super::findings::{Fault, Findings};
use crate::answer::stopped;
use crate::error::{Message, message};
use crate::keys::Keys;
use crate::{Algorithm, Answer, Kind, Outcome, Pin, Stars, kinds, sudoku};

/// What is wrong with the level of this `answer`, and what the search left unproven.
pub(super) fn check(answer: &Answer) -> Findings {
    let level = answer.level;
    let mut found = Findings {
        level: Some(answer.label()),
        unproven: unproven(answer).map(|why| why.spelled(answer.spelling)),
        identity: Keys::naming(level),
        ..Findings::default()
    };
    match level.puzzle.sudoku() {
        Some(givens) => check_sudoku(answer, givens, &mut found),
        None => {
            check_par(answer, &mut found);
            check_length(answer, &mut found);
            check_bound(answer, &mut found);
            check_solution(answer, &mut found);
            check_stars(answer, &mut found);
            check_limit(answer, &mut found);
        }
    }
    found
}

fn unproven(answer @ Answer { level, algorithm, .. }: &Answer) -> Option<Message> {
    let is_exact = !matches!(algorithm, Algorithm::Quick | Algorithm::Rows);
    match (&answer.outcome, level.par) {
        (&Outcome::Limit { at_least, limit }, None) if is_exact && !answer.takes_length => Some(
            stopped(at_least, limit)
                + message!(", or ask only for a solution with `proof solvable`"),
        ),
        (&Outcome::Limit { at_least, limit }, Some(_)) if is_exact && !answer.takes_length => Some(
            stopped(at_least, limit)
                + message!(", or export it with `proof solvable` to give it a length instead"),
        ),
        (&Outcome::Limit { at_least, limit }, _) => Some(stopped(at_least, limit)),
        (Outcome::Found(_), Some(par)) if is_exact => {
            Some(message!("its par of {par} is not proven; raise `max_states` to search further"))
        }
        (Outcome::Found(_), Some(par)) => Some(message!(
            "its par of {par} is not proven; leave out `algorithm {algorithm}` to prove it"
        )),
        (Outcome::Found(found), None) => {
            let length = level.graded_moves().filter(|&it| it < found.length());
            let length = length.filter(|_| level.solution.is_none())?;
            Some(message!(
                "it has no solution with it, and none of its length, {length}, was found"
            ))
        }
        (Outcome::Solved(_) | Outcome::Unsolvable, _) => None,
    }
}

fn check_par(answer: &Answer, found: &mut Findings) {
    let puzzle = &answer.level.puzzle;
    if answer.outcome == Outcome::Unsolvable {
        let fault =
            if puzzle.kind() == Kind::Tiles { Fault::WrongParity } else { Fault::Unsolvable };
        let reason = answer.reason().map(|it| format!(": {it}")).unwrap_or_default();
        return found.fault(fault, format!("it has no solution{reason}"));
    }
    let Some(claimed) = answer.level.par else { return };
    let (fault, truth) = match (answer.par(), answer.length(), answer.at_least()) {
        (Some(par), ..) if claimed != par => {
            (Fault::WrongPar, format!("the fewest moves are {par}"))
        }
        (_, Some(length), _) if claimed > length => {
            (Fault::ParTooHigh, format!("a solution of {length} moves was found"))
        }
        (.., Some(least)) if claimed < least => {
            (Fault::ParTooLow, format!("any solution takes at least {least} moves"))
        }
        _ => return,
    };
    found.fault(fault, format!("its par is {claimed}, but {truth}"));
}

fn check_length(answer @ Answer { level, .. }: &Answer, found: &mut Findings) {
    let Some(claimed) = level.length else { return };
    let bound = kinds::of(&level.puzzle).lower_bound();
    // A tile's move changes the bound by one, so all solutions are odd, or all are even.
    let is_impossible = claimed < answer.par().or(answer.at_least()).unwrap_or(bound)
        || level.puzzle.kind() == Kind::Tiles && claimed % 2 != bound % 2;
    match level.solution.as_ref().map(|own| own.length()) {
        _ if level.par.is_some() => found.fault(
            Fault::ParAndLength,
            "it has both a par and a length; keep the par if that is the fewest moves",
        ),
        Some(moves) if moves != claimed => found.fault(
            Fault::WrongLength,
            format!("its length is {claimed}, but its solution has {moves} moves"),
        ),
        None if is_impossible && answer.outcome != Outcome::Unsolvable => found.fault(
            Fault::ImpossibleLength,
            format!("its length is {claimed}, but no solution has that many moves"),
        ),
        _ => {}
    }
}

fn check_bound(answer @ Answer { level, .. }: &Answer, found: &mut Findings) {
    let Some((claimed, length)) = level.at_least.zip(level.length) else { return };
    let truth = match answer.par().or(answer.length()) {
        _ if claimed > length => format!("its length is {length}"),
        Some(moves) if claimed > moves => format!("a solution of {moves} moves was found"),
        _ => return,
    };
    found.fault(Fault::WrongBound, format!("it claims at least {claimed} moves, but {truth}"));
}

fn check_solution(answer @ Answer { level, .. }: &Answer, found: &mut Findings) {
    let Some(own) = &level.solution else { return };
    if let Err(error) = level.puzzle.replay(own) {
        found.fault(Fault::BadSolution, format!("its solution fails: {error}"));
    }
    let (length, par) =
        (own.length(), level.par.or(answer.par().filter(|_| level.length.is_none())));
    if let Some(par) = par.filter(|&par| par != length) {
        let message = format!("its solution's length is {length}, but its par is {par}");
        found.fault(Fault::SolutionLength, message);
    }
}

fn check_stars(answer: &Answer, found: &mut Findings) {
    let Some(Stars { three, two, one }) = answer.level.stars else { return };
    let level = answer.level;
    if let Some(moves) = level.graded_moves().or(answer.par()).filter(|&moves| moves > three) {
        let aim = if level.graded_moves() == level.par { "par" } else { "length" };
        let message =
            format!("three stars allow no more moves than {three}, but its {aim} is {moves}");
        found.fault(Fault::StarsBelowPar, message);
    }
    if three > two || two > one {
        let stars = format!("three at {three}, two at {two}, one at {one}");
        found.fault(Fault::StarsOutOfOrder, format!("its stars are out of order: {stars}"));
    }
}

fn check_limit(answer @ Answer { level, .. }: &Answer, found: &mut Findings) {
    let moves = level.graded_moves().or(answer.par());
    if let Some((limit, moves)) =
        level.limits.moves.zip(moves).filter(|(limit, moves)| limit < moves)
    {
        let message = format!("its limit is {limit} moves, but its solution takes {moves}");
        found.fault(Fault::LimitBelowPar, message);
    }
}

fn check_sudoku(
    answer @ Answer { level, .. }: &Answer,
    givens: &sudoku::Board,
    found: &mut Findings,
) {
    if answer.outcome == Outcome::Unsolvable {
        found.fault(Fault::NoAnswer, "it has no answer");
    } else if let Some(several) = answer.reason() {
        found.fault(Fault::SeveralAnswers, format!("it has {several}"));
    } else if let Some(claimed) = level.grade.filter(|_| !level.pinned.contains(&Pin::Grade))
        && let Some(technique) = hardest_technique(givens).filter(|it| it.grade() != claimed)
    {
        let truth = format!("its hardest technique, {technique}, is {}", technique.grade());
        found.fault(Fault::WrongGrade, format!("its grade is {claimed}, but {truth}"));
    }
    if let Some(Err(error)) = level.solution.as_ref().map(|own| level.puzzle.replay(own)) {
        found.fault(Fault::WrongAnswer, format!("its answer is wrong: {error}"));
    }
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, Move, sketch};

    use super::*;
    use crate::{Level, Limit, Options, Solution, solve};

    fn faults(level: &Level, outcome: Outcome<Solution>) -> Vec<String> {
        check(&Answer::new(1, level, outcome)).faults.into_iter().map(|it| it.message).collect()
    }

    #[test]
    fn a_search_that_met_a_limit_can_still_rule_a_par_out() {
        let mut level = Level::from(sketch("R..", (2, 0), Metric::Step));
        let stopped = Outcome::Limit { at_least: 2, limit: Limit::States };
        level.par = Some(2);
        assert!(faults(&level, stopped.clone()).is_empty());
        level.par = Some(1);
        assert_eq!(
            faults(&level, stopped),
            ["its par is 1, but any solution takes at least 2 moves"]
        );
    }

    #[test]
    fn without_a_par_solution_and_stars_answer_to_the_proven_one() {
        let mut level = Level::from(sketch("R..", (2, 0), Metric::Step));
        let moves = ["R", "L", "R", "R"].map(|path| Move::from_letters("R", path).unwrap());
        level.solution = Some(Solution::Moves(moves.into()));
        level.stars = Some(Stars { three: 1, two: 3, one: 5 });
        assert_eq!(
            faults(&level, solve(&level.puzzle, &Options::default())),
            [
                "its solution's length is 4, but its par is 2",
                "three stars allow no more moves than 1, but its par is 2"
            ]
        );
    }
}

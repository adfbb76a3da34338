//! The claims of a Sudoku: that it has one answer, what that is, and its grade.

use crate::sudoku::{Answers, Board, hardest_technique, solve};
use crate::{Fault, Level};

/// It solves the puzzle again, since an outcome holds only one of several answers.
pub(super) fn check(level: &Level, givens: &Board) -> Vec<Fault> {
    let of_puzzle = match solve(givens) {
        Answers::None => Some(Fault::NoAnswer),
        Answers::One(_) => check_grade(level, givens),
        Answers::Several(answers) => super::cells().find_map(|cell| {
            let digits = answers.map(|answer| answer.digits()[cell.index()]);
            (digits[0] != digits[1]).then_some(Fault::SeveralAnswers { cell, digits })
        }),
    };
    let of_answer = level.solution.as_ref().and_then(|own| level.puzzle.replay(own).err());
    of_puzzle.into_iter().chain(of_answer.map(Fault::WrongAnswer)).collect()
}

fn check_grade(level: &Level, givens: &Board) -> Option<Fault> {
    let (claimed, technique) = (level.grade?, hardest_technique(givens)?);
    (claimed != technique.grade()).then_some(Fault::WrongGrade { claimed, technique })
}

//! Describing a Sudoku's answer, and the reasoning that leads to it.

use slidegen_levels::notation::sudoku::picture;
use slidegen_solver::sudoku::{Answers, solve};

use crate::keys::Keys;
use crate::kinds::solution;
use crate::sudoku::{Board, Cell, Step, explain};
use crate::text::{indented, listed, numbered};
use crate::{Outcome, Solution};

/// The most cells to name in which two answers differ.
const MAX_NAMED: usize = 13;

pub(super) fn keys(givens: &Board, outcome: &Outcome<Solution>, with_steps: bool) -> Keys {
    let grid = solution(outcome).and_then(Solution::sudoku);
    let steps = with_steps.then(|| explain(givens)).flatten();
    Keys::default()
        .with("answer", grid.map(Board::to_string))
        .with("unique", grid.map(|_| matches!(outcome, Outcome::Solved(_))))
        .with("steps", steps.map(|steps| Vec::from_iter(steps.map(|step| step_keys(&step)))))
}

/// Rows and columns count from 1, as in the text.
fn step_keys(step: &Step) -> Keys {
    let spot = |cell: Cell| Keys::default().with("row", cell.row()).with("column", cell.column());
    let mark = |(cell, digit): (Cell, u8)| spot(cell).with("digit", digit);
    in_words(step)
        .with("placement", step.placement().map(mark))
        .with("removals", Vec::from_iter(step.removals().map(mark)))
        .with("pattern", Vec::from_iter(step.pattern().map(spot)))
}

/// The steps as far as the first that places a digit. Cells are indices in reading order.
pub(super) fn next_steps(board: &Board) -> Vec<Keys> {
    let mark =
        |(cell, digit): (Cell, u8)| Keys::default().with("cell", cell.index()).with("digit", digit);
    let mut steps = Vec::new();
    for step in explain(board).into_iter().flatten() {
        let pattern = Vec::from_iter(step.pattern().map(Cell::index));
        let keys = in_words(&step).with("pattern", pattern);
        steps.push(keys.with("placement", step.placement().map(mark)));
        if step.placement().is_some() {
            break;
        }
    }
    steps
}

fn in_words(step: &Step) -> Keys {
    Keys::default().with("technique", step.technique()).with("text", step.to_string())
}

pub(super) fn paragraphs(
    givens: &Board,
    outcome: &Outcome<Solution>,
    with_steps: bool,
) -> Vec<String> {
    let (mut paragraphs, why_no_steps) = match outcome {
        Outcome::Solved(Solution::Sudoku(grid)) => (vec![side_by_side(givens, "->", grid)], ""),
        _ => match solve(givens) {
            Answers::Several(two) => {
                let cells = listed(differences(&two), MAX_NAMED, "more cells");
                let shown = vec![
                    side_by_side(&two[0], "or", &two[1]),
                    format!("  These two differ at {cells}."),
                ];
                (shown, "reasoning cannot choose between several answers")
            }
            _ => (Vec::new(), "no way to fill the grid keeps the rules"),
        },
    };
    if with_steps {
        paragraphs.push(match explain(givens) {
            Some(steps) => numbered(steps.map(|step| format!("{}: {step}", step.technique()))),
            None => format!("  There are no steps: {why_no_steps}."),
        });
    }
    paragraphs
}

/// Where a Sudoku with several answers first leaves the player a choice.
pub(super) fn first_choice(givens: &Board) -> Option<String> {
    let Answers::Several(two) = solve(givens) else { return None };
    let cell = differences(&two).next()?;
    let [one, other] = two.map(|answer| answer.digits()[cell.index()]);
    Some(format!("several answers: {cell} can be {one} or {other}"))
}

fn differences([one, other]: &[Board; 2]) -> impl Iterator<Item = Cell> {
    super::cells().filter(|cell| one.digits()[cell.index()] != other.digits()[cell.index()])
}

/// Two grids, with a `word` of two characters between their middle rows.
fn side_by_side(left: &Board, word: &str, right: &Board) -> String {
    let (left, right) = (picture(left), picture(right));
    let middle = left.lines().count() / 2;
    let width = left.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let line = |(index, (left, right)): (usize, (&str, &str))| {
        format!("{left:width$}  {:2}  {right}\n", if index == middle { word } else { "" })
    };
    indented(&left.lines().zip(right.lines()).enumerate().map(line).collect::<String>())
}

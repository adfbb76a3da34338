//! Describing a Sudoku's answer, and the reasoning that leads to it.

use slidegen_levels::notation::sudoku::picture;

use super::Ambiguity;
use crate::keys::Keys;
use crate::sudoku::{Board, Cell, Step, explain};
use crate::text::{indented, numbered};
use crate::{Answer, Outcome, Solution};

/// The most cells to name in which two answers differ.
const MAX_NAMED: usize = 12;

pub(super) fn keys(givens: &Board, answer: &Answer) -> Keys {
    let grid = answer.solution().and_then(Solution::sudoku);
    let steps = answer.explains().then(|| explain(givens)).flatten();
    Keys::default()
        .with("answer", grid.map(Board::to_string))
        .with("unique", grid.map(|_| matches!(answer.outcome, Outcome::Solved(_))))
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

pub(super) fn paragraphs(givens: &Board, answer: &Answer) -> Vec<String> {
    let (mut paragraphs, why_no_steps) = match &answer.outcome {
        Outcome::Solved(Solution::Sudoku(grid)) => (vec![side_by_side(givens, "->", grid)], ""),
        _ => match Ambiguity::of(givens) {
            Some(both) => (two_answers(&both), "reasoning cannot choose between several answers"),
            None => (Vec::new(), "no way to fill the grid keeps the rules"),
        },
    };
    if answer.explains() {
        let line = |step: Step| format!("{}: {step}", step.technique());
        paragraphs.push(match explain(givens) {
            Some(steps) => numbered(Vec::from_iter(steps.map(line)).into_iter()),
            None => format!("  There are no steps: {why_no_steps}."),
        });
    }
    paragraphs
}

fn two_answers(ambiguity @ Ambiguity([one, other]): &Ambiguity) -> Vec<String> {
    let mut cells = Vec::from_iter(ambiguity.cells().map(|cell| cell.to_string()));
    let last = match cells.len() {
        count if count > MAX_NAMED + 1 => format!("{} more cells", cells.drain(MAX_NAMED..).len()),
        _ => cells.pop().unwrap_or_default(),
    };
    let differences = format!("  These two differ at {} and {last}.", cells.join(", "));
    vec![side_by_side(one, "or", other), differences]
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

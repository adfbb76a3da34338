//! Describing a tile puzzle's solution.

use serde::Serialize;
use slidegen_levels::notation::tiles::picture;
use slidegen_levels::tiles::{Board, letters};
use slidegen_solver::tiles::plan;

use crate::board::Direction;
use crate::keys::Keys;
use crate::kinds::solution;
use crate::text::{indented, numbered};
use crate::{Outcome, Solution};

/// The most moves for which the tiles are named. No 15-puzzle needs more.
const SHORT: usize = 80;
const NAMES_A_LINE: usize = 8;
const LETTERS_A_LINE: usize = 80;

/// A part of a solution, in words and in letters.
#[derive(Serialize)]
struct Stage {
    text: String,
    moves: String,
}

pub(super) fn paragraphs(
    board: &Board,
    outcome: &Outcome<Solution>,
    explain: bool,
) -> Option<Vec<String>> {
    let moves = solution(outcome)?.tiles()?;
    let mut paragraphs = vec![indented(&picture(board))];
    if !board.has_usual_target() {
        let target = Board::new(board.width(), board.height(), board.target().into());
        let target = picture(&target.expect("a target is a board"));
        paragraphs.push(indented(&format!("The target:\n{target}")));
    }
    if explain {
        let with_letters = |Stage { text, moves }| match moves.len() {
            ..=20 => format!("{text}: {moves}"),
            _ => format!("{text}:\n{}", wrapped(&moves)),
        };
        paragraphs.push(format!("  It can be solved: {}.", board.parity()));
        paragraphs.push(match planned(board, outcome) {
            Some(stages) => numbered(stages.into_iter().map(with_letters)),
            None => numbered(one_by_one(board, moves).into_iter().map(|stage| stage.text)),
        });
        return Some(paragraphs);
    }
    if moves.len() <= SHORT {
        let named = Vec::from_iter(named(board, moves));
        let lines = Vec::from_iter(named.chunks(NAMES_A_LINE).map(|it| it.join(", ")));
        paragraphs.push(indented(&lines.join(",\n")));
    }
    paragraphs.push(indented(&wrapped(&letters(moves))));
    Some(paragraphs)
}

pub(super) fn keys(board: &Board, outcome: &Outcome<Solution>, explain: bool) -> Option<Keys> {
    let moves = solution(outcome)?.tiles()?;
    let stages = || planned(board, outcome).unwrap_or_else(|| one_by_one(board, moves));
    let keys = Keys::default().with("moves", letters(moves));
    let keys = keys.with("reason", explain.then(|| board.parity().to_string()));
    Some(keys.with("stages", explain.then(stages)))
}

/// The stages of solving by rows, if that is how the solution goes.
fn planned(board: &Board, outcome: &Outcome<Solution>) -> Option<Vec<Stage>> {
    let Outcome::Found(Solution::Tiles(moves)) = outcome else { return None };
    let stages = plan(board).filter(|plan| plan.moves == *moves)?.stages.into_iter();
    Some(
        stages.map(|it| Stage { text: it.to_string(), moves: letters(&moves[it.moves]) }).collect(),
    )
}

/// A stage for each move.
fn one_by_one(board: &Board, moves: &[Direction]) -> Vec<Stage> {
    let stage = |(name, &way)| Stage { text: format!("Slide tile {name}"), moves: letters(&[way]) };
    named(board, moves).zip(moves).map(stage).collect()
}

/// Each move as in `6 up`.
fn named(board: &Board, moves: &[Direction]) -> impl Iterator<Item = String> {
    let tiles = board.tiles_moved(moves).expect("a solution is legal");
    tiles.into_iter().zip(moves).map(|(tile, way)| format!("{tile} {}", way.name()))
}

fn wrapped(letters: &str) -> String {
    let line = |start: usize| &letters[start..letters.len().min(start + LETTERS_A_LINE)];
    (0..letters.len()).step_by(LETTERS_A_LINE).map(line).collect::<Vec<_>>().join("\n")
}

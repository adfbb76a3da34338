//! Reads the keys of a Sudoku.

use super::object::Object;
use super::value::Value;
use crate::sudoku::Board;
use crate::{Puzzle, Solution};

/// Its keys, beside those that every level has.
pub(super) const KEYS: &[&str] = &["givens", "answer"];

pub(super) fn read(object: &Object) -> Result<(Puzzle, Option<Solution>), String> {
    Ok((Puzzle::Sudoku(board(object)?), solution(object)?.map(Solution::Sudoku)))
}

fn board(object: &Object) -> Result<Board, String> {
    if let Some(key) = ["par", "stars"].into_iter().find(|key| object.get(key).is_some()) {
        return Err(format!("a Sudoku has no {key:?}; a game's own data goes under \"extra\""));
    }
    grid(object.required("givens")?)
}

fn solution(object: &Object) -> Result<Option<Board>, String> {
    object.optional("answer", grid)
}

fn grid(value: Value) -> Result<Board, String> {
    value.text()?.trim().parse().map_err(|error| format!("{}: {error}", value.key))
}

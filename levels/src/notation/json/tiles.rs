//! Reads the keys of a tile level.

use super::object::Object;
use super::value::Value;
use crate::board::Direction;
use crate::tiles::{Board, MAX_SIDE, MIN_SIDE};
use crate::{Puzzle, Solution};

/// Its keys, beside those that every level has.
pub(super) const KEYS: &[&str] = &["width", "height", "tiles", "target", "length", "moves"];

pub(super) fn read(object: &Object) -> Result<(Puzzle, Option<Solution>), String> {
    Ok((Puzzle::Tiles(board(object)?), solution(object)?.map(Solution::Tiles)))
}

fn board(object: &Object) -> Result<Board, String> {
    let side = |key| object.required(key)?.number(MIN_SIDE, MAX_SIDE);
    let board = Board::new(side("width")?, side("height")?, numbers(object.required("tiles")?)?);
    match object.optional("target", numbers)? {
        Some(target) => board.and_then(|board| board.with_target(target)),
        None => board,
    }
    .map_err(|error| error.to_string())
}

fn solution(object: &Object) -> Result<Option<Vec<Direction>>, String> {
    object.optional("moves", |moves| {
        let directions: Option<_> = moves.text()?.chars().map(Direction::from_letter).collect();
        directions.ok_or_else(|| moves.must_be("made of the letters U, D, L and R"))
    })
}

fn numbers(list: Value) -> Result<Vec<u16>, String> {
    list.each("cell", |_, raw| Value { key: list.key, raw }.number(0, u16::MAX))
}

//! Reads a block level's `outside` and `exit`.
//!
//! Format 1 began without them, so a stored level may have keys of these names that are its game's.
//! A key is ours only if it fits the board and would be written back the same. Any other is kept.

use super::blocks::PlainCell;
use super::object::{Foreign, Notes};
use super::value::Value;
use crate::blocks::{Board, Cell, Side};

/// Takes the outline and the exit of `board` from its level's `unknown` keys.
pub(super) fn read(board: &mut Board, unknown: &mut Foreign, notes: &mut Notes) {
    // An exit may lie against outside cells, so those come first.
    unknown.claim("outside", notes, |value| outside(board, value));
    unknown.claim("exit", notes, |value| exit(board, value));
}

fn outside(board: &mut Board, value: Value) -> Result<(), String> {
    let cells = value.plain::<PlainCell>().filter(|cells| !cells.is_empty());
    let cells = cells.ok_or_else(|| value.must_be(r#"a list of cells with just "x" and "y""#))?;
    board.set_outside(cells.into_iter().map(|PlainCell { x, y }| Cell::new(x, y)).collect())
}

fn exit(board: &mut Board, value: Value) -> Result<(), String> {
    let text = value.text().unwrap_or_default();
    let side = Side::ALL.iter().find(|side| side.to_string() == text);
    board.set_exit(*side.ok_or_else(|| value.must_be(r#""top", "right", "bottom" or "left""#))?)
}

//! Reads a block level's `outside` and `exit`.
//!
//! Format 1 began without them, so a stored level may have keys of these names that are its game's.
//! A key is ours only if it fits the board and would be written back the same. Any other is kept.

use serde_json::value::RawValue;

use super::blocks::PlainCell;
use super::object::{Foreign, Notes};
use super::value::Value;
use crate::Place;
use crate::blocks::{Board, Cell, Side};

type Key = (String, Box<RawValue>);

/// Takes the outline and the exit of `board` from its level's `unknown` keys, and keeps the rest.
pub(super) fn read(board: &mut Board, Foreign(mut unknown): Foreign, notes: &mut Notes) {
    let mut misfits = Vec::new();
    // An exit may lie against outside cells, so those come first.
    for (key, set) in [("outside", outside as fn(&mut Board, Value) -> _), ("exit", exit)] {
        let Some(index) = unknown.iter().position(|it| it.0 == key) else { continue };
        let raw = &*unknown[index].1;
        match set(board, Value { key, raw }) {
            Ok(()) => _ = unknown.remove(index),
            // These say that there is none, which needs no warning.
            Err(_) if ["null", "[]"].contains(&raw.get()) => misfits.push(key),
            Err(cause) => {
                notes.warnings.push(format!("the key {key:?} is kept, but not drawn: {cause}"));
                misfits.push(key);
            }
        }
    }
    let is_other = |(key, _): &&Key| !misfits.contains(&key.as_str());
    unknown.iter().filter(is_other).for_each(|(key, _)| notes.warn_of_unknown(key));
    notes.extras.extend(Place::Top, unknown);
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

//! Reads cells.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::object::{Notes, Object};
use super::value::Value;
use crate::Place;
use crate::layout::Cell;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainCell {
    x: u8,
    y: u8,
}

/// Reads a list of cells, each of which a message calls a `noun`.
pub(super) fn cells(
    list: Value,
    noun: &str,
    place: fn(Cell) -> Place,
    notes: &mut Notes,
) -> Result<Vec<Cell>, String> {
    match list.plain() {
        Some(plain) => Ok(plain.into_iter().map(|PlainCell { x, y }| Cell::new(x, y)).collect()),
        None => list.each(noun, |_, raw| cell(raw, place, notes)),
    }
}

fn cell(raw: &RawValue, place: fn(Cell) -> Place, notes: &mut Notes) -> Result<Cell, String> {
    let object = Object::parse(raw)?;
    let foreign = object.check(&["x", "y"])?;
    let cell = coordinates(&object)?;
    notes.keep(|| place(cell), foreign);
    Ok(cell)
}

pub(in crate::notation) fn coordinates(object: &Object) -> Result<Cell, String> {
    // A near miss is left to the board's checks, which can name the piece and the board's size.
    let coordinate = |key| {
        let value = object.required(key)?;
        value.number(0, u8::MAX).map_err(|_| value.must_be("a whole number on the board, from 0"))
    };
    Ok(Cell::new(coordinate("x")?, coordinate("y")?))
}

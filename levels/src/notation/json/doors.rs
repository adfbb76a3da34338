//! Reads the keys of a door level.

use serde_json::value::RawValue;

use super::blocks::{coordinates, floor, shape, solution};
use super::format::Format;
use super::object::{Notes, Object};
use super::value::Value;
use crate::blocks::MAX_SIDE;
use crate::doors::{Board, Colour, Door, Layout, Piece};
use crate::{Place, Puzzle, Solution};

pub(super) const FORMAT: Format = Format {
    keys: &[
        "width", "height", "metric", "blockers", "outside", "doors", "pieces", "detours",
        "solution",
    ],
    distinctive_key: Some("doors"),
    read: |object, notes| {
        let board = board(object, notes)?;
        check_detours(object, &board, notes)?;
        Ok((Puzzle::Doors(board), solution(object, notes)?.map(Solution::Doors)))
    },
};

fn board(object: &Object, notes: &mut Notes) -> Result<Board, String> {
    let mut layout = Layout::from(floor(object, object.required("metric")?.word()?, notes)?);
    layout.doors = object.list("doors", "door", |index, raw| door(index, raw, notes))?;
    layout.pieces = object.required("pieces")?.each("piece", |_, raw| piece(raw, notes))?;
    Board::new(layout).map_err(|error| error.to_string())
}

fn door(index: usize, raw: &RawValue, notes: &mut Notes) -> Result<Door, String> {
    let object = Object::parse(raw)?;
    notes.keep(|| Place::Door(index), object.check(&["colour", "x", "y", "side", "length"])?);
    Ok(Door::new(
        colour(object.required("colour")?)?,
        coordinates(&object)?,
        object.required("side")?.word()?,
        object.required("length")?.number(1, MAX_SIDE)?,
    ))
}

fn piece(raw: &RawValue, notes: &mut Notes) -> Result<Piece, String> {
    let object = Object::parse(raw)?;
    let (id, shape, corner) =
        shape(&object, &["id", "colour", "axis", "locked_until", "cells"], notes)?;
    let mut piece = Piece::new(id, object.optional("colour", colour)?, shape, corner);
    piece.axis = object.optional("axis", Value::word)?.unwrap_or_default();
    piece.locked_until = object.optional("locked_until", |it| it.number(0, u8::MAX))?.unwrap_or(0);
    Ok(piece)
}

pub(super) fn colour(value: Value) -> Result<Colour, String> {
    Ok(Colour::new(&value.text()?))
}

/// `detours` follows from par, and so is not kept.
fn check_detours(object: &Object, board: &Board, notes: &mut Notes) -> Result<(), String> {
    let number = |key| object.optional(key, |value| value.number(0, u32::MAX));
    if let (Some(claimed), Some(par)) = (number("detours")?, number("par")?)
        && let detours = board.detours(par)
        && detours != claimed
    {
        notes.warnings.push(format!("\"detours\" is {claimed}, but par {par} makes it {detours}"));
    }
    Ok(())
}

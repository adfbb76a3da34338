//! Reads the keys of a block level.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::format::Format;
use super::object::{Notes, Object};
use super::value::Value;
use crate::blocks::{Board, Cell, Layout, MAX_PIECES, MAX_SIDE, Move, Piece, Shape};
use crate::{Place, Puzzle, Solution};

pub(super) const FORMAT: Format = Format {
    keys: &["width", "height", "metric", "blockers", "gates", "pieces", "goals", "solution"],
    distinctive_key: None,
    read: |object, notes| {
        Ok((Puzzle::Blocks(board(object, notes)?), solution(object, notes)?.map(Solution::Blocks)))
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlainCell {
    pub x: u8,
    pub y: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainMove<'a> {
    piece: &'a str,
    path: &'a str,
}

fn board(object: &Object, notes: &mut Notes) -> Result<Board, String> {
    let side = |key| object.required(key)?.number(1, MAX_SIDE);
    let mut layout =
        Layout::new(side("width")?, side("height")?, object.required("metric")?.word()?);
    let mut fixtures =
        |key, noun| object.optional(key, |list| cells(list, noun, Place::Fixture, notes));
    layout.blockers = fixtures("blockers", "blocker")?.unwrap_or_default();
    layout.gates = fixtures("gates", "gate")?.unwrap_or_default();
    layout.pieces = object.required("pieces")?.each("piece", |_, raw| piece(raw, notes))?;
    // Too many pieces, or no ruby, is the cause worth naming whatever the goals say.
    if layout.pieces.len() <= MAX_PIECES && layout.pieces.iter().any(Piece::is_ruby) {
        object.required("goals")?.each("goal", |_, raw| goal(raw, &mut layout.pieces, notes))?;
    }
    Board::new(layout).map_err(|error| error.to_string())
}

pub(super) fn solution(object: &Object, notes: &mut Notes) -> Result<Option<Vec<Move>>, String> {
    object.optional("solution", |list| move_list(list, notes))
}

/// Reads a list like a level's `solution` that stands alone. A game's own keys are passed over.
pub(in crate::notation) fn moves(text: &str) -> Result<Vec<Move>, String> {
    let raw = serde_json::from_str(text)
        .map_err(|error| format!("the moves are not valid JSON: {error}"))?;
    move_list(Value { key: "moves", raw }, &mut Notes::default())
}

fn move_list(list: Value, notes: &mut Notes) -> Result<Vec<Move>, String> {
    let plain = list.plain::<PlainMove>().and_then(|plain| {
        // Solutions are most of a large pack, so they get no room to spare.
        let mut moves = Vec::with_capacity(plain.len());
        for PlainMove { piece, path } in plain {
            moves.push(Move::from_letters(piece, path)?);
        }
        Some(moves)
    });
    if let Some(moves) = plain {
        return Ok(moves);
    }
    list.each("move", |index, raw| {
        let object = Object::parse(raw)?;
        notes.keep(|| Place::Move(index), object.check(&["piece", "path"])?);
        let path = object.required("path")?;
        Move::from_letters(object.required("piece")?.text()?, &path.text()?)
            .ok_or_else(|| path.must_be("made of the letters U, D, L and R"))
    })
}

fn piece(raw: &RawValue, notes: &mut Notes) -> Result<Piece, String> {
    let object = Object::parse(raw)?;
    let foreign = object.check(&["id", "type", "axis", "cells"])?;
    let id = object.required("id")?.text()?;
    notes.keep(|| Place::Piece(id.clone()), foreign);
    let (shape, corner) = shape(&object, &id, notes)?;
    let mut piece = Piece::new(id, object.required("type")?.word()?, shape, corner);
    piece.axis = object.optional("axis", Value::word)?.unwrap_or_default();
    Ok(piece)
}

/// The shape and the corner of the `cells` of the piece with this `id`.
pub(super) fn shape(piece: &Object, id: &str, notes: &mut Notes) -> Result<(Shape, Cell), String> {
    let cells = cells(piece.required("cells")?, "cell", Place::Cell, notes)?;
    let listed = cells.len();
    let (shape, corner) = Shape::of(cells).ok_or("\"cells\" is empty")?;
    if shape.cells().len() < listed {
        notes.warnings.push(format!("piece {id:?} lists a cell twice"));
    }
    Ok((shape, corner))
}

fn goal(raw: &RawValue, pieces: &mut [Piece], notes: &mut Notes) -> Result<(), String> {
    let object = Object::parse(raw)?;
    let foreign = object.check(&["piece", "x", "y"])?;
    let id = object.required("piece")?.text()?;
    notes.keep(|| Place::Goal(id.clone()), foreign);
    let Some(piece) = pieces.iter_mut().find(|piece| piece.id == id) else {
        return Err(format!("there is no piece {id:?}"));
    };
    match piece.goal.replace(coordinates(&object)?) {
        Some(_) => Err(format!("piece {id:?} already has a goal")),
        None => Ok(()),
    }
}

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

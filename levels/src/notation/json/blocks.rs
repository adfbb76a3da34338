//! Reads the keys of a block level.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::format::Format;
use super::object::{Notes, Object};
use super::value::Value;
use crate::blocks::{Board, Cell, Layout, MAX_PIECES, MAX_SIDE, Metric, Move, Piece, Shape};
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
        object.required("goals")?.each("goal", |_, raw| {
            goal(raw, layout.pieces.iter_mut().map(|piece| (&piece.id, &mut piece.goal)), notes)
        })?;
    }
    Board::new(layout).map_err(|error| error.to_string())
}

/// The size, the blockers and the outside cells of a door or an ice level.
pub(super) fn floor(object: &Object, metric: Metric, notes: &mut Notes) -> Result<Layout, String> {
    let side = |key| object.required(key)?.number(1, MAX_SIDE);
    let mut layout = Layout::new(side("width")?, side("height")?, metric);
    let mut listed = |key, noun, place: fn(_) -> _| {
        object.optional(key, |list| cells(list, noun, place, notes)).map(Option::unwrap_or_default)
    };
    layout.blockers = listed("blockers", "blocker", Place::Fixture)?;
    layout.outside = listed("outside", "outside cell", Place::Cell)?;
    Ok(layout)
}

/// Whether a move must name its piece. A tilt names none.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Naming {
    Required,
    Optional,
}

pub(super) fn solution(object: &Object, notes: &mut Notes) -> Result<Option<Vec<Move>>, String> {
    object.optional("solution", |list| move_list(list, Naming::Required, notes))
}

/// Reads a list like a level's `solution` that stands alone. A game's own keys are passed over.
pub(in crate::notation) fn moves(text: &str, naming: Naming) -> Result<Vec<Move>, String> {
    let raw = serde_json::from_str(text)
        .map_err(|error| format!("the moves are not valid JSON: {error}"))?;
    move_list(Value { key: "moves", raw }, naming, &mut Notes::default())
}

pub(super) fn move_list(
    list: Value,
    naming: Naming,
    notes: &mut Notes,
) -> Result<Vec<Move>, String> {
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
        let piece = match object.get("piece") {
            None if naming == Naming::Optional => String::new(),
            _ => object.required("piece")?.text()?,
        };
        Move::from_letters(piece, &path.text()?)
            .ok_or_else(|| path.must_be("made of the letters U, D, L and R"))
    })
}

fn piece(raw: &RawValue, notes: &mut Notes) -> Result<Piece, String> {
    let object = Object::parse(raw)?;
    let (id, shape, corner) = shape(&object, &["id", "type", "axis", "cells"], notes)?;
    let mut piece = Piece::new(id, object.required("type")?.word()?, shape, corner);
    piece.axis = object.optional("axis", Value::word)?.unwrap_or_default();
    Ok(piece)
}

/// The id, the shape and the corner of a `piece` that may have these `keys`.
pub(super) fn shape(
    piece: &Object,
    keys: &[&'static str],
    notes: &mut Notes,
) -> Result<(String, Shape, Cell), String> {
    let foreign = piece.check(keys)?;
    let id = piece.required("id")?.text()?;
    notes.keep(|| Place::Piece(id.clone()), foreign);
    let cells = cells(piece.required("cells")?, "cell", Place::Cell, notes)?;
    let listed = cells.len();
    let (shape, corner) = Shape::of(cells).ok_or("\"cells\" is empty")?;
    if shape.cells().len() < listed {
        notes.warnings.push(format!("piece {id:?} lists a cell twice"));
    }
    Ok((id, shape, corner))
}

/// Gives a goal to one of the `pieces`, each of which is its id and its goal.
pub(super) fn goal<'a>(
    raw: &RawValue,
    mut pieces: impl Iterator<Item = (&'a String, &'a mut Option<Cell>)>,
    notes: &mut Notes,
) -> Result<(), String> {
    let object = Object::parse(raw)?;
    let foreign = object.check(&["piece", "x", "y"])?;
    let id = object.required("piece")?.text()?;
    notes.keep(|| Place::Goal(id.clone()), foreign);
    let Some((_, goal)) = pieces.find(|piece| *piece.0 == id) else {
        return Err(format!("there is no piece {id:?}"));
    };
    match goal.replace(coordinates(&object)?) {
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

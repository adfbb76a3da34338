//! Reads the keys of an ice level.

use serde_json::value::RawValue;

use super::blocks::{Naming, coordinates, floor, goal, move_list, shape};
use super::doors::colour;
use super::format::Format;
use super::object::{Notes, Object};
use super::value::Value;
use crate::blocks::{MAX_PIECES, Metric};
use crate::ice::{Board, Hole, Layout, Motion, Piece, Wall};
use crate::{Place, Puzzle, Solution};

pub(super) const FORMAT: Format = Format {
    keys: &[
        "width", "height", "motion", "edge", "blockers", "outside", "walls", "holes", "pieces",
        "goals", "solution",
    ],
    distinctive_key: Some("motion"),
    read: |object, notes| {
        let board = board(object, notes)?;
        let naming = if board.motion == Motion::Tilt { Naming::Optional } else { Naming::Required };
        let solution = object.optional("solution", |list| move_list(list, naming, notes))?;
        Ok((Puzzle::Ice(board), solution.map(Solution::Ice)))
    },
};

fn board(object: &Object, notes: &mut Notes) -> Result<Board, String> {
    let mut layout = Layout::from(floor(object, Metric::Slide, notes)?);
    layout.motion = object.optional("motion", Value::word)?.unwrap_or_default();
    layout.edge = object.optional("edge", Value::word)?.unwrap_or_default();
    layout.walls = object.list("walls", "wall", |index, raw| wall(index, raw, notes))?;
    layout.holes = object.list("holes", "hole", |_, raw| hole(raw, notes))?;
    layout.pieces = object.required("pieces")?.each("piece", |_, raw| piece(raw, notes))?;
    // Too many pieces is the cause worth naming, whatever the goals say.
    if layout.pieces.len() <= MAX_PIECES {
        object.list("goals", "goal", |_, raw| {
            goal(raw, layout.pieces.iter_mut().map(|piece| (&piece.id, &mut piece.goal)), notes)
        })?;
    }
    Board::new(layout).map_err(|error| error.to_string())
}

fn wall(index: usize, raw: &RawValue, notes: &mut Notes) -> Result<Wall, String> {
    let object = Object::parse(raw)?;
    notes.keep(|| Place::Wall(index), object.check(&["x", "y", "side"])?);
    Ok(Wall::new(coordinates(&object)?, object.required("side")?.word()?))
}

fn hole(raw: &RawValue, notes: &mut Notes) -> Result<Hole, String> {
    let object = Object::parse(raw)?;
    let foreign = object.check(&["x", "y", "colour"])?;
    let hole = Hole::new(coordinates(&object)?, colour(object.required("colour")?)?);
    notes.keep(|| Place::Fixture(hole.cell), foreign);
    Ok(hole)
}

fn piece(raw: &RawValue, notes: &mut Notes) -> Result<Piece, String> {
    let object = Object::parse(raw)?;
    let (id, shape, corner) = shape(&object, &["id", "colour", "axis", "cells"], notes)?;
    let mut piece = Piece::new(id, shape, corner);
    piece.colour = object.optional("colour", colour)?;
    piece.axis = object.optional("axis", Value::word)?.unwrap_or_default();
    Ok(piece)
}

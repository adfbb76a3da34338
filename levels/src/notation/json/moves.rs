//! Reads a list of moves.

use serde::Deserialize;

use super::object::{Notes, Object};
use super::value::Value;
use crate::Place;
use crate::layout::{Layout, Motion, Move};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainMove<'a> {
    piece: &'a str,
    path: &'a str,
}

/// Reads a list like a level's `solution` that stands alone. A game's own keys are passed over.
pub(in crate::notation) fn moves(text: &str, layout: &Layout) -> Result<Vec<Move>, String> {
    let raw = serde_json::from_str(text)
        .map_err(|error| format!("the moves are not valid JSON: {error}"))?;
    list(Value { key: "moves", raw }, layout, &mut Notes::default())
}

/// Reads moves to be made on `layout`. Only a tilt need not name its piece.
pub(super) fn list(list: Value, layout: &Layout, notes: &mut Notes) -> Result<Vec<Move>, String> {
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
            None if layout.motion == Motion::Tilt => String::new(),
            _ => object.required("piece")?.text()?,
        };
        Move::from_letters(piece, &path.text()?)
            .ok_or_else(|| path.must_be("made of the letters U, D, L and R"))
    })
}

//! Reads what a door or an ice picture means by one label on cells that do not touch.
//!
//! Among blocks that is an opal. In people's door and ice files it is nearly always several pieces
//! of one sort, so there a key must say which: `opals`, `separate` or `singles`.

use super::frame::Frame;
use crate::layout::{CellSet, Layout, Piece, Shape};
use crate::text::{excerpt, find, label, list, words};

pub(super) const KEYS: [&str; 3] = ["opals", "separate", "singles"];

/// Replaces each piece that `separate` or `singles` lists by the pieces that it stands for.
pub(super) fn split(frame: &Frame, layout: &mut Layout) -> Result<(), String> {
    let mut keys = vec![None; layout.pieces.len()];
    for key in KEYS {
        for entry in frame.entries.iter().filter(|entry| entry.is(key)) {
            for word in words(entry.words()) {
                let index = find(layout, word).map_err(|cause| entry.line.fault(cause))?;
                if let Some(other) = keys[index].replace(key).filter(|&other| other != key) {
                    let word = excerpt(word);
                    return Err(entry.line.fault(format_args!("{word} is also among the {other}")));
                }
            }
        }
    }
    let mut parts = Vec::new();
    for (piece, key) in layout.pieces.iter().zip(keys) {
        let groups = match key {
            Some("singles") => piece.cells().map(|cell| vec![cell]).collect(),
            Some("separate") => CellSet::from_iter(piece.cells()).groups(),
            _ => vec![piece.cells().collect()],
        };
        let is_split = groups.len() > 1;
        if is_split && piece.goal.is_some() {
            let id = excerpt(&piece.id);
            return Err(
                frame.rows[0].fault(format_args!("{id} has a goal, so it must be one piece"))
            );
        }
        for (number, cells) in (1..).zip(groups) {
            let (shape, corner) = Shape::of(cells).expect("a group has cells");
            let id = if is_split { format!("{}{number}", piece.id) } else { piece.id.clone() };
            parts.push(Piece { id, shape, corner, ..piece.clone() });
        }
    }
    layout.pieces = parts;
    Ok(())
}

/// Refuses a piece of `layout` that is in several parts, unless `opals` lists it.
pub(super) fn check(frame: &Frame, layout: &Layout) -> Result<(), String> {
    let opals =
        frame.entries.iter().filter(|entry| entry.is("opals")).flat_map(|it| words(it.words()));
    let opals = Vec::from_iter(opals.filter_map(|word| find(layout, word).ok()));
    let mut unlisted = layout.pieces.iter().enumerate().filter(|(index, _)| !opals.contains(index));
    let Some((_, piece)) = unlisted.find(|(_, it)| !it.shape.is_connected()) else { return Ok(()) };
    let id = label(&piece.id);
    Err(frame.rows[0].fault(format_args!(
        "the cells of {} do not all touch. Is that one piece, several, or rocks? Add `opals: {id}` \
         for one, `separate: {id}` if only those that touch are one, or `singles: {id}` if each \
         cell is one. Rocks are drawn as #",
        excerpt(&piece.id)
    )))
}

/// The `opals` line, unless every piece is connected.
pub(super) fn write(layout: &Layout) -> (&'static str, Option<String>) {
    let opals = layout.pieces.iter().filter(|piece| !piece.shape.is_connected());
    ("opals", list(opals.map(|piece| label(&piece.id)), " "))
}

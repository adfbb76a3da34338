//! Reads what a door or an ice picture means by one label on cells that do not touch.
//!
//! Among blocks that is an opal. In people's door and ice files it is nearly always several pieces
//! of one sort, so there a key must say which: `opals`, `separate` or `singles`.

use super::blocks::{find, words};
use super::frame::Frame;
use super::write::{label, list};
use crate::blocks::{Cell, Layout, Piece, Shape};
use crate::notation::lines::excerpt;

/// What one label of the picture stands for: the index of its piece, and the parts of that.
pub(super) type Parts = Vec<(usize, String, Shape, Cell)>;

/// The pieces that those of `floor` stand for, each with the index of the piece as it is drawn.
pub(super) fn parts(frame: &Frame, floor: &Layout) -> Result<Parts, String> {
    let mut keys = vec![None; floor.pieces.len()];
    for key in ["opals", "separate", "singles"] {
        for entry in frame.entries.iter().filter(|entry| entry.is(key)) {
            for word in words(entry) {
                let index = find(&floor.pieces, word).map_err(|cause| entry.line.fault(cause))?;
                if let Some(other) = keys[index].replace(key).filter(|&other| other != key) {
                    let word = excerpt(word);
                    return Err(entry.line.fault(format_args!("{word} is also among the {other}")));
                }
            }
        }
    }
    let mut parts = Parts::new();
    for (index, (piece, key)) in floor.pieces.iter().zip(keys).enumerate() {
        let groups = match key {
            Some("singles") => piece.cells().map(|cell| vec![cell]).collect(),
            Some("separate") => touching(piece),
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
            parts.push((index, id, shape, corner));
        }
    }
    Ok(parts)
}

/// The cells of `piece`, in groups that are joined through shared sides.
fn touching(piece: &Piece) -> Vec<Vec<Cell>> {
    let (mut left, mut groups) = (Vec::from_iter(piece.cells()), Vec::new());
    while !left.is_empty() {
        let mut group = vec![left.remove(0)];
        for next in 0.. {
            let Some(&cell) = group.get(next) else { break };
            group.extend(left.extract_if(.., |other| other.distance(cell) == 1));
        }
        groups.push(group);
    }
    groups
}

/// Refuses a piece of `floor` that is in several parts, unless `opals` lists it.
pub(super) fn check(frame: &Frame, floor: &Layout) -> Result<(), String> {
    let opals = frame.entries.iter().filter(|entry| entry.is("opals")).flat_map(words);
    let opals = Vec::from_iter(opals.filter_map(|word| find(&floor.pieces, word).ok()));
    let mut unlisted = floor.pieces.iter().enumerate().filter(|(index, _)| !opals.contains(index));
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
pub(super) fn write(floor: &Layout) -> (&'static str, Option<String>) {
    let opals = floor.pieces.iter().filter(|piece| !piece.shape.is_connected());
    ("opals", list(opals.map(|piece| label(&piece.id)), " "))
}

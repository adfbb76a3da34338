//! The pieces themselves: their ids and their cells. Other mechanics give them more keys.
//!
//! A piece moves only while it is open.

use super::key::{Key, LEVEL, PIECES, Presence, Value};
use super::mechanic::{Mechanic, ensure};
use super::open;
use crate::Place;
use crate::layout::{Cell, CellSet, Layout, MAX_PIECES, MAX_SIDE, Piece, Shape};

pub(super) const SHAPES: Mechanic = Mechanic {
    name: "pieces",
    keys: &[
        Key {
            name: PIECES,
            owner: LEVEL,
            about: "The pieces where they start. Each is some cells that move as one.",
            presence: Presence::Required,
            value: Value::List {
                noun: "piece",
                most: MAX_PIECES,
                len: |layout| layout.pieces.len(),
                add: |layout| layout.pieces.push(Piece::new("", Shape::single(), Cell::new(0, 0))),
                place: |layout, piece| Place::Piece(layout.pieces[piece].id.clone()),
            },
        },
        Key {
            name: "id",
            owner: PIECES,
            about: "What goals and moves call it. No other piece of the level has the same.",
            presence: Presence::Required,
            value: Value::Id,
        },
        Key {
            name: "cells",
            owner: PIECES,
            about: "The cells that it covers at the start.",
            presence: Presence::Required,
            value: Value::Shape,
        },
    ],
    holds: Some(|step| open::why_shut(step, "it", &step.piece().conditions)),
    after_exit: open::count_exit,
    ..Mechanic::ORIGINAL
};

/// Checks what every mechanic's own check relies on: the size, and that the pieces fit the board.
pub(crate) fn check(layout: &Layout) -> Result<(), String> {
    let Layout { width, height, pieces, .. } = layout;
    ensure!(
        [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)),
        "the board is {width}×{height}, but its sides must be 1 to {MAX_SIDE} cells"
    );
    let count = pieces.len();
    ensure!(
        count <= MAX_PIECES,
        "there are {count} pieces, but a board holds at most {MAX_PIECES}"
    );
    let mut covered = CellSet::default();
    for (index, piece @ Piece { id, .. }) in pieces.iter().enumerate() {
        ensure!(!id.is_empty(), "piece {} has an empty id", index + 1);
        ensure!(
            pieces[..index].iter().all(|other| other.id != *id),
            "two pieces have the id {id:?}"
        );
        for cell in piece.cells() {
            ensure!(
                layout.contains(cell),
                "piece {id:?} covers {cell}, which is off the {width}×{height} board"
            );
            if covered.contains(cell) {
                let other = &pieces.iter().find(|it| it.covers(cell)).expect("one covers it").id;
                return Err(format!("pieces {other:?} and {id:?} both cover {cell}"));
            }
        }
        covered.insert(piece.cells());
    }
    Ok(())
}

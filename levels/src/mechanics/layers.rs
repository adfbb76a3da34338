//! Layers: a piece has more colours under its own, and a door takes off one at a time.

use super::doors;
use super::holder::{self, Form, MAX_NAMES};
use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Description, Mechanic, ensure};
use crate::Kind;
use crate::layout::{Colour, Layout, Piece};
use crate::text::{label, list};

pub(super) const LAYERS: Mechanic = Mechanic {
    name: "layers",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.pieces.iter().any(|piece| !piece.layers.is_empty()),
    keys: &[Key {
        name: "layers",
        owner: PIECES,
        about: "The colours under its `colour`, outermost first. The step that would take it out \
                takes off its outer colour instead, and ends the move.",
        presence: Presence::Rare,
        value: Value::Names {
            most: MAX_NAMES,
            get: |layout, piece| layout.pieces[piece].layers.iter().map(Colour::name).collect(),
            add: |layout, piece, name| layout.pieces[piece].layers.push(Colour::new(name)),
        },
    }],
    lines: &[Line {
        key: "layers",
        is_list: true,
        read: |layout, line| {
            let form =
                Form { what: "layers", value: "the colours under its own", example: "blue green" };
            holder::read_lists(layout, line, &form, Colour::new, |it: &mut Piece| &mut it.layers)
        },
        write: |layout| {
            holder::write(layout, |it: &Piece| {
                list(it.layers.iter().map(|it| label(it.name())), " ")
            })
        },
    }],
    check,
    describe: |layout, id| {
        holder::describe(layout, id, "layers", |it: &Piece| {
            list(it.layers.iter().map(|it| Description::colour(Some(it))), ",")
        });
    },
    // A piece that loses a layer stays at its door, where it may be in the way, and may from then
    // on cross other paint. So a move into a door is not always worth making at once.
    can_exits_harm: true,
    why_unsolvable: |layout| layout.pieces.iter().find_map(|piece| why_shut_in(layout, piece)),
    ..Mechanic::NEW
};

/// Takes the outer colour off `piece`, and says whether it had another under it.
pub(crate) fn take_off(piece: &mut Piece) -> bool {
    let has_more = !piece.layers.is_empty();
    if has_more {
        piece.colour = Some(piece.layers.remove(0));
    }
    has_more
}

fn check(layout: &Layout) -> Result<(), String> {
    for Piece { id, colour, layers, .. } in &layout.pieces {
        ensure!(layers.len() <= MAX_NAMES, "piece {id:?} has more than {MAX_NAMES} layers");
        ensure!(
            layers.is_empty() || colour.is_some(),
            "piece {id:?} has layers but no colour; its colour is the outermost, and they lie under it"
        );
    }
    Ok(())
}

fn why_shut_in(layout: &Layout, piece: &Piece) -> Option<String> {
    let mut bared = piece.clone();
    while take_off(&mut bared) {
        if let Some(why) = doors::why_shut_in(layout, &bared) {
            return Some(format!("once a layer is off, {why}"));
        }
    }
    None
}

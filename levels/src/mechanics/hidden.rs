//! Hidden colours: a piece moves, but goes into no door until so many others have left.

use super::holder::{self, Form, counted};
use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::Mechanic;
use super::{locks, open};
use crate::Kind;
use crate::layout::Piece;
use crate::text::number;

pub(super) const HIDDEN: Mechanic = Mechanic {
    name: "hidden",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.pieces.iter().any(|piece| piece.hidden_until > 0),
    keys: &[Key {
        name: "hidden_until",
        owner: PIECES,
        about: "Before this many pieces have left, its colour is not shown and no door takes it.",
        presence: Presence::Rare,
        value: Value::Number {
            least: 0,
            most: u8::MAX,
            get: |layout, piece| layout.pieces[piece].hidden_until,
            set: |layout, piece, exits| layout.pieces[piece].hidden_until = exits,
        },
    }],
    lines: &[Line {
        key: "hidden",
        is_list: true,
        read: |layout, line| {
            let value = "how many pieces must leave before it shows";
            let form = Form { what: "a hidden colour", value, example: "2" };
            holder::read_values(layout, line, &form, number, |it: &mut Piece| &mut it.hidden_until)
        },
        write: |layout| holder::write(layout, |it: &Piece| counted(it.hidden_until)),
    }],
    describe: |layout, id| {
        holder::describe(layout, id, "hidden", |it: &Piece| counted(it.hidden_until))
    },
    bars: Some(|step, _| {
        let exits = counted(step.piece().hidden_until)?;
        let wait = if step.explains { open::first(exits.into()) } else { String::new() };
        Some(step.because(format_args!("its colour is hidden; {wait}")))
    }),
    after_exit: |layout| {
        layout.pieces.iter_mut().for_each(|it| it.hidden_until = it.hidden_until.saturating_sub(1));
    },
    // An exit only brings a colour nearer to showing.
    can_exits_harm: false,
    why_unsolvable: |layout| {
        let wait = |piece: &Piece| piece.hidden_until.max(piece.conditions.locked_until);
        let (piece, why) = locks::too_long_a_wait(layout, wait)?;
        Some(format!("hidden colours keep piece {:?} in: {why}", piece.id))
    },
    ..Mechanic::NEW
};

//! Locks: a piece cannot move until so many others have left.

use super::holder::{self, Form, Holder, counted};
use super::key::{Key, Line, Presence, Value};
use super::mechanic::Mechanic;
use crate::Kind;
use crate::layout::{Layout, Piece};
use crate::sorting::Arrange;
use crate::text::number;
use crate::words::count;

pub(super) const LOCKS: Mechanic = Mechanic {
    name: "locks",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.pieces.iter().any(|piece| piece.conditions.locked_until > 0),
    keys: &[key::<Piece>("It cannot move before this many pieces have left.")],
    lines: &[line::<Piece>("locks")],
    describe: |layout, id| id.each_piece(layout, |piece| piece.conditions.locked_until),
    why_unsolvable: |layout| {
        let (piece, why) = too_long_a_wait(layout, |piece| piece.conditions.locked_until)?;
        Some(format!("the lock of piece {:?} cannot open: {why}", piece.id))
    },
    ..Mechanic::ORIGINAL
};

/// The key of a lock on a piece, a door or a crate.
pub(super) const fn key<H: Holder>(about: &'static str) -> Key {
    Key {
        name: "locked_until",
        owner: H::LIST,
        about,
        presence: Presence::Rare,
        value: Value::Number {
            least: 0,
            most: u8::MAX,
            get: |layout, index| H::all(layout)[index].conditions().locked_until,
            set: |layout, index, count| *field(&mut H::all_mut(layout)[index]) = count,
        },
    }
}

/// Its line of text.
pub(super) const fn line<H: Holder>(key: &'static str) -> Line {
    const FORM: Form =
        Form { what: "a lock", value: "how many pieces must leave first", example: "2" };
    Line {
        key,
        is_list: true,
        read: |layout, line| holder::read_values(layout, line, &FORM, number, field::<H>),
        write: |layout| holder::write(layout, |it: &H| counted(it.conditions().locked_until)),
    }
}

fn field<H: Holder>(holder: &mut H) -> &mut u8 {
    &mut holder.conditions_mut().locked_until
}

/// A piece that must leave, but has to `wait` for more exits than can come before it, and that in
/// words.
pub(super) fn too_long_a_wait(
    layout: &Layout,
    wait: impl Fn(&Piece) -> u8,
) -> Option<(&Piece, String)> {
    let mut pieces =
        Vec::from_iter(layout.coloured().map(|piece| (usize::from(wait(piece)), piece)));
    pieces.arrange_by(|it| it.0);
    let (before, (exits, piece)) =
        pieces.into_iter().enumerate().find(|(before, it)| it.0 > *before)?;
    Some((
        piece,
        format!("it waits for {}, but only {before} can come first", count(exits, "exit")),
    ))
}

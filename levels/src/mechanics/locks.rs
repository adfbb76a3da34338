//! Locks: a piece cannot move until so many others have left.

use super::key::{Key, Line, PIECES, Presence, Value};
use super::mechanic::{Mechanic, Step};
use crate::Kind;
use crate::layout::{Layout, Piece};
use crate::text::{self, find, label, list, listed, number};
use crate::words::count;

pub(super) const LOCKS: Mechanic = Mechanic {
    name: "locks",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.pieces.iter().any(|piece| piece.conditions.locked_until > 0),
    keys: &[Key {
        name: "locked_until",
        owner: PIECES,
        about: "It cannot move before this many pieces have left.",
        presence: Presence::Rare,
        value: Value::Number {
            least: 0,
            most: u8::MAX,
            get: |layout, piece| layout.pieces[piece].conditions.locked_until,
            set: |layout, piece, count| layout.pieces[piece].conditions.locked_until = count,
        },
    }],
    lines: &[Line { key: "locks", is_list: true, read, write }],
    describe: |layout, id| id.each_piece(layout, |piece| piece.conditions.locked_until),
    holds: Some(holds),
    after_exit: |layout| {
        layout.pieces.iter_mut().for_each(|it| {
            it.conditions.locked_until = it.conditions.locked_until.saturating_sub(1)
        });
    },
    why_unsolvable: |layout| {
        let (piece, why) = too_long_a_wait(layout, |piece| piece.conditions.locked_until)?;
        Some(format!("the lock of piece {:?} cannot open: {why}", piece.id))
    },
    ..Mechanic::ORIGINAL
};

fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    for lock in text::words(value).chunks(2) {
        let count = lock.get(1).and_then(|word| number(word)).ok_or(
            "write a lock as its piece and how many pieces must leave first, as in `a 2; b 5`",
        )?;
        let piece = find(layout, lock[0])?;
        layout.pieces[piece].conditions.locked_until = count;
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    let locked = listed(layout).into_iter().filter(|piece| piece.conditions.locked_until > 0);
    list(
        locked.map(|piece| format!("{} {}", label(&piece.id), piece.conditions.locked_until)),
        "; ",
    )
}

fn holds(step: &Step) -> Option<String> {
    let lock @ 1.. = step.piece().conditions.locked_until else { return None };
    let more = if step.explains { count(lock.into(), "more piece") } else { String::new() };
    Some(step.because(format_args!("it is locked; {more} must leave first")))
}

/// A piece that must leave, but has to `wait` for more exits than can come before it, and that in
/// words.
pub(super) fn too_long_a_wait(
    layout: &Layout,
    wait: impl Fn(&Piece) -> u8,
) -> Option<(&Piece, String)> {
    let mut pieces =
        Vec::from_iter(layout.coloured().map(|piece| (usize::from(wait(piece)), piece)));
    pieces.sort_by_key(|it| it.0);
    let (before, (exits, piece)) =
        pieces.into_iter().enumerate().find(|(before, it)| it.0 > *before)?;
    Some((
        piece,
        format!("it waits for {}, but only {before} can come first", count(exits, "exit")),
    ))
}

//! Door locks: a door takes nothing until so many pieces have left.

use super::key::{Key, Line, Presence, Value};
use super::mechanic::{Description, Mechanic, Step};
use super::{doors, locks};
use crate::Kind;
use crate::layout::{Door, Layout, Piece};
use crate::text::{self, excerpt, label, list, number, unquote};
use crate::words::count;

pub(super) const DOOR_LOCKS: Mechanic = Mechanic {
    name: "door_locks",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.doors.iter().any(|door| door.conditions.locked_until > 0),
    keys: &[Key {
        name: "locked_until",
        owner: "doors",
        about: "It takes nothing before this many pieces have left.",
        presence: Presence::Rare,
        value: Value::Number {
            least: 0,
            most: u8::MAX,
            get: |layout, door| layout.doors[door].conditions.locked_until,
            set: |layout, door, count| layout.doors[door].conditions.locked_until = count,
        },
    }],
    lines: &[Line { key: "door locks", is_list: true, read, write }],
    describe,
    bars: Some(bars),
    after_exit: |layout| {
        layout.doors.iter_mut().for_each(|it| {
            it.conditions.locked_until = it.conditions.locked_until.saturating_sub(1)
        });
    },
    // An exit only brings a door nearer to opening.
    can_exits_harm: false,
    why_unsolvable,
    ..Mechanic::NEW
};

/// Reads `red 2; 3 1`. A colour stands for all its doors, and a number for one, from 1.
fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    for lock in text::words(value).chunks(2) {
        let count = lock.get(1).and_then(|word| number(word)).ok_or(
            "write a door lock as the door's colour or number, and how many pieces must leave \
             first, as in `red 2; 3 1`",
        )?;
        let (name, nth) = (unquote(lock[0])?, number(lock[0]).map(usize::from));
        let is_meant = |(at, door): &(usize, &mut Door)| {
            nth.map_or(door.colour.name() == name, |nth| nth == *at)
        };
        let locked = (1..).zip(&mut layout.doors).filter(is_meant);
        if locked.map(|(_, door)| door.conditions.locked_until = count).count() == 0 {
            return Err(format!("there is no door {}", excerpt(&name)));
        }
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    let words = |(nth, door): (usize, &Door)| {
        let name = label(door.colour.name());
        let is_alone = layout.doors.iter().filter(|it| it.colour == door.colour).count() == 1;
        match is_alone && number(&name).is_none() {
            true => format!("{name} {}", door.conditions.locked_until),
            false => format!("{nth} {}", door.conditions.locked_until),
        }
    };
    list((1..).zip(&layout.doors).filter(|it| it.1.conditions.locked_until > 0).map(words), "; ")
}

fn describe(layout: &Layout, id: &mut Description) {
    for door in
        doors::in_id_order(layout).into_iter().filter(|door| door.conditions.locked_until > 0)
    {
        doors::describe(&format!("door_lock {}", door.conditions.locked_until), door, id);
    }
}

fn bars(step: &Step, door: usize) -> Option<String> {
    let lock @ 1.. = step.layout.doors[door].conditions.locked_until else { return None };
    let more = if step.explains { count(lock.into(), "more piece") } else { String::new() };
    Some(step.because(format_args!("the door is locked; {more} must leave first")))
}

fn why_unsolvable(layout: &Layout) -> Option<String> {
    let wait = |piece: &Piece| {
        let own = layout.doors.iter().filter(|door| Some(&door.colour) == piece.colour.as_ref());
        own.map(|door| door.conditions.locked_until)
            .min()
            .unwrap_or(0)
            .max(piece.conditions.locked_until)
    };
    let (piece, why) = locks::too_long_a_wait(layout, wait)?;
    Some(format!("no door can open for piece {:?}: {why}", piece.id))
}

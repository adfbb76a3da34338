//! Cycles: a piece or a door is open or shut by turns, and each exit brings the next turn.

use super::holder::{self, Form, Holder};
use super::key::{Key, Line, Presence, Value};
use super::mechanic::Mechanic;
use crate::Kind;
use crate::layout::{Conditions, Cycle, Door, Layout, Piece};

pub(super) const CYCLES: Mechanic = Mechanic {
    name: "cycles",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.conditions().any(|it| it.cycle.is_some()),
    keys: &[
        key::<Piece>("It can move only while the character at (exits modulo the length) is 1."),
        key::<Door>("It is open only while the character at (exits modulo the length) is 1."),
    ],
    lines: &[line::<Piece>("cycles"), line::<Door>("door cycles")],
    describe: |layout, id| {
        holder::describe(layout, id, "cycle", |it: &Piece| it.conditions.cycle);
        holder::describe(layout, id, "cycle", |it: &Door| it.conditions.cycle);
    },
    // An exit may shut what another piece needed, with no exit left that would open it again.
    can_exits_harm: true,
    has_dead_ends: |_| true,
    why_unsolvable,
    ..Mechanic::NEW
};

const fn key<H: Holder>(about: &'static str) -> Key {
    Key {
        name: "cycle",
        owner: H::LIST,
        about,
        presence: Presence::Rare,
        value: Value::Text {
            pattern: Some("^[01]{1,32}$"),
            get: |layout, index| Some(H::all(layout)[index].conditions().cycle?.to_string()),
            set: |layout, index, text| {
                text.parse().map(|it| *field(&mut H::all_mut(layout)[index]) = Some(it))
            },
        },
    }
}

const fn line<H: Holder>(key: &'static str) -> Line {
    const FORM: Form =
        Form { what: "a cycle", value: "up to 32 of 1 for open and 0 for shut", example: "110" };
    Line {
        key,
        is_list: true,
        read: |layout, line| {
            holder::read_values(layout, line, &FORM, |it| it.parse().ok().map(Some), field::<H>)
        },
        write: |layout| holder::write(layout, |it: &H| it.conditions().cycle),
    }
}

fn field<H: Holder>(holder: &mut H) -> &mut Option<Cycle> {
    &mut holder.conditions_mut().cycle
}

fn why_unsolvable(layout: &Layout) -> Option<String> {
    let turns = layout.coloured().count();
    let has_no_turn = |piece: &&Piece| {
        let doors = layout.doors.iter().filter(|door| Some(&door.colour) == piece.colour.as_ref());
        !(0..turns).any(|exits| {
            let is_open = |it: &Conditions| it.cycle.is_none_or(|cycle| cycle.is_open_after(exits));
            is_open(&piece.conditions) && doors.clone().any(|door| is_open(&door.conditions))
        })
    };
    let id = &layout.coloured().find(has_no_turn)?.id;
    Some(format!("the cycles never let piece {id:?} move while a door of its colour is open"))
}

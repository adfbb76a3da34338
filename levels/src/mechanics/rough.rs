//! Rough patches: a piece stops as soon as it comes onto one. A goal that catches is a rough one.

use super::ground;
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Arrival, Mechanic};
use crate::{Kind, Place, text};

pub(super) const ROUGH: Mechanic = Mechanic {
    name: "rough",
    kinds: &[Kind::Ice],
    is_used: |layout| !layout.rough.is_empty(),
    keys: &[Key {
        name: "rough",
        owner: LEVEL,
        about: "Cells on which a piece stops, as soon as it comes to cover one.",
        presence: Presence::Rare,
        value: Value::Cells {
            noun: "rough patch",
            place: Place::Fixture,
            get: |layout, _| &layout.rough,
            set: |layout, _, cells| layout.rough = cells,
        },
    }],
    lines: &[Line {
        key: "rough",
        is_list: true,
        read: |layout, value| {
            let cells =
                text::cells(value).ok_or("write each rough cell as x,y, as in `2,0 1,3`")?;
            layout.rough.extend(cells);
            Ok(())
        },
        write: |layout| ground::write_cells(&layout.rough),
    }],
    check: |layout| ground::check_alone(layout, &layout.rough, "rough patch"),
    describe: |layout, id| {
        if !layout.rough.is_empty() {
            id.line("rough", layout.rough.iter().copied());
        }
    },
    turn: |layout, turn| turn.cells(&mut layout.rough),
    meets: Some(|step, from| {
        let is_caught = step.layout.rough.iter().any(|&cell| step.piece().has_entered(cell, from));
        Ok(is_caught.then_some(Arrival::Rests))
    }),
    ..Mechanic::NEW
};

//! Portals: a piece of one cell that enters one is put on another cell, and stops there.
//!
//! A portal leads one way, so a pair that leads both ways is two. While another piece covers the far
//! cell, the portal is as a rock. Larger pieces pass over.

use super::ground;
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Arrival, Description, Mechanic, Step, check_on_board, ensure};
use crate::layout::{Cell, Layout, MAX_SIDE, Portal};
use crate::sorting::Arrange;
use crate::text::{self, list, place};
use crate::{Kind, Place};

pub(super) const PORTALS: Mechanic = Mechanic {
    name: "portals",
    kinds: &[Kind::Ice],
    is_used: |layout| !layout.portals.is_empty(),
    keys: KEYS,
    lines: &[Line { key: "portals", is_list: true, read, write }],
    check,
    describe,
    turn: |layout, turn| {
        layout
            .portals
            .iter_mut()
            .for_each(|it| *it = Portal::new(turn.cell(it.cell), turn.cell(it.to)))
    },
    stops: Some(stops),
    meets: Some(|step, from| {
        let piece = step.piece();
        let portal = step.layout.portals.iter().find(|it| piece.has_entered(it.cell, from));
        Ok(portal.filter(|_| piece.is_single()).map(|it| Arrival::Jumps(it.to)))
    }),
    ..Mechanic::NEW
};

const KEYS: &[Key] = &[
    Key {
        name: "portals",
        owner: LEVEL,
        about: "Cells that put a piece of one cell on another, where it stops. Each leads one way.",
        presence: Presence::Rare,
        value: Value::List {
            noun: "portal",
            most: (MAX_SIDE as usize).pow(2),
            len: |layout| layout.portals.len(),
            add: |layout| layout.portals.push(Portal::new(Cell::new(0, 0), Cell::new(0, 0))),
            place: |layout, portal| Place::Fixture(layout.portals[portal].cell),
        },
    },
    Key {
        name: "cell",
        owner: "portals",
        about: "its cell",
        presence: Presence::Required,
        value: Value::Cell {
            get: |layout, portal| layout.portals[portal].cell,
            set: |layout, portal, cell| layout.portals[portal].cell = cell,
        },
    },
    Key {
        name: "to_x",
        owner: "portals",
        about: "The column of the cell that it leads to.",
        presence: Presence::Required,
        value: Value::Number {
            least: 0,
            most: MAX_SIDE - 1,
            get: |layout, portal| layout.portals[portal].to.x,
            set: |layout, portal, x| layout.portals[portal].to.x = x,
        },
    },
    Key {
        name: "to_y",
        owner: "portals",
        about: "The row of that cell.",
        presence: Presence::Required,
        value: Value::Number {
            least: 0,
            most: MAX_SIDE - 1,
            get: |layout, portal| layout.portals[portal].to.y,
            set: |layout, portal, y| layout.portals[portal].to.y = y,
        },
    },
];

/// Reads `1,0 to 4,2; 3,3 to 0,0`.
fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    for words in text::groups(value) {
        let portal = |words: &[&str]| match *words {
            [x, y, to, to_x, to_y] if to.eq_ignore_ascii_case("to") || to == "->" => {
                Some(Portal::new(text::cell(&[x, y])?, text::cell(&[to_x, to_y])?))
            }
            _ => None,
        };
        let portals = words.chunks(5).map(portal).collect::<Option<Vec<_>>>();
        layout.portals.extend(portals.ok_or(
            "write a portal as its cell and where it leads, as in `1,0 to 4,2; 4,2 to 1,0`",
        )?);
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    list(layout.portals.iter().map(|it| format!("{} to {}", place(it.cell), place(it.to))), "; ")
}

fn check(layout: &Layout) -> Result<(), String> {
    ground::check_alone(layout, layout.portals.iter().map(|it| &it.cell), "portal")?;
    for &Portal { cell, to } in &layout.portals {
        check_on_board(layout, format_args!("the portal at {cell} leads nowhere:"), to)?;
        ensure!(to != cell, "the portal at {cell} leads to itself");
        ensure!(
            !layout.blockers.contains(&to),
            "the portal at {cell} leads to the blocker at {to}"
        );
        ensure!(
            layout.holes.iter().all(|hole| hole.cell != to),
            "the portal at {cell} leads to the hole at {to}"
        );
    }
    Ok(())
}

fn describe(layout: &Layout, id: &mut Description) {
    let mut portals = layout.portals.clone();
    portals.arrange_by(|it| it.cell);
    portals.iter().for_each(|it| id.line(format_args!("portal to {}", place(it.to)), [it.cell]));
}

fn stops(step: &Step) -> Option<String> {
    let is_ahead = |it: &&Portal| step.piece().is_single() && step.ahead().eq([it.cell]);
    let Portal { cell, to } = step.layout.portals.iter().find(is_ahead)?;
    let mut others = step.layout.pieces.iter().enumerate().filter(|it| it.0 != step.index);
    let (_, other) = others.find(|it| it.1.covers(*to))?;
    Some(step.because(format_args!("the portal at {cell} leads to piece {:?}", other.id)))
}

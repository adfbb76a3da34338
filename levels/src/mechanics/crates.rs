//! Crates: lids over some cells. Until one is open, nothing under it moves, and nothing enters.

use super::blockers::checked_set;
use super::holder::{self, counted};
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Mechanic, Step, ensure};
use super::{keys, locks, open};
use crate::layout::{Cell, Conditions, Crate, Layout, Piece};
use crate::text::{self, list, place};
use crate::{Kind, Place};

const MAX_CRATES: usize = 255;

pub(super) const CRATES: Mechanic = Mechanic {
    name: "crates",
    kinds: &[Kind::Doors],
    is_used: |layout| !layout.crates.is_empty(),
    keys: KEYS,
    lines: &[
        Line { key: "crates", is_list: true, read, write },
        locks::line::<Crate>("crate locks"),
        keys::needs_line::<Crate>("crate needs"),
    ],
    check,
    doubt: |layout| {
        let index = layout.crates.iter().position(|it| it.conditions == Conditions::default())?;
        Some(format!("crate {} has no lock and needs no key, so it shuts nothing", index + 1))
    },
    describe: |layout, id| {
        holder::describe(layout, id, "lock", |it: &Crate| counted(it.conditions.locked_until));
    },
    turn: |layout, turn| layout.crates.iter_mut().for_each(|it| turn.cells(&mut it.cells)),
    holds: Some(|step| objection(step, step.piece().cells())),
    stops: Some(|step| objection(step, step.ahead())),
    bars: Some(|step, door| objection(step, step.way_out(door))),
    // An exit only brings a crate nearer to opening, and none shuts again.
    can_exits_harm: false,
    why_unsolvable,
    ..Mechanic::NEW
};

const KEYS: &[Key] = &[
    Key {
        name: "crates",
        owner: LEVEL,
        about: "Lids over some cells. Until one is open, no piece under it moves, and none enters \
                or leaves across it.",
        presence: Presence::Rare,
        value: Value::List {
            noun: "crate",
            most: MAX_CRATES,
            len: |layout| layout.crates.len(),
            add: |layout| layout.crates.push(Crate::new(Vec::new(), Conditions::default())),
            place: |_, index| Place::Crate(index),
        },
    },
    Key {
        name: "cells",
        owner: "crates",
        about: "The cells that it covers.",
        presence: Presence::Required,
        value: Value::Cells {
            noun: "cell",
            place: Place::CrateCell,
            get: |layout, index| &layout.crates[index].cells,
            set: |layout, index, cells| layout.crates[index].cells = cells,
        },
    },
    locks::key::<Crate>("It is shut before this many pieces have left."),
];

/// Reads `0,0 1,0; 2,2`.
fn read(layout: &mut Layout, line: &str) -> Result<(), String> {
    for group in text::groups(line) {
        let cells = group.chunks(2).map(text::cell).collect::<Option<_>>().ok_or(
            "write each crate as its cells, as in `0,0 1,0; 2,2`, and what opens it under `crate \
             locks` or `crate needs`",
        )?;
        layout.crates.push(Crate::new(cells, Conditions::default()));
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    list(layout.crates.iter().filter_map(|it| list(it.cells.iter().copied().map(place), " ")), "; ")
}

fn check(layout: &Layout) -> Result<(), String> {
    let count = layout.crates.len();
    ensure!(
        count <= MAX_CRATES,
        "there are {count} crates, but a board holds at most {MAX_CRATES}"
    );
    for (number, Crate { cells, conditions }) in (1..).zip(&layout.crates) {
        ensure!(!cells.is_empty(), "crate {number} has no cells");
        ensure!(
            conditions.cycle.is_none(),
            "crate {number} has a cycle, but a crate never shuts again"
        );
        checked_set(layout, cells, "cell").map_err(|cause| format!("crate {number}: {cause}"))?;
    }
    Ok(())
}

/// Objects if a crate that is shut covers one of these `cells`.
fn objection(step: &Step, cells: impl Iterator<Item = Cell> + Clone) -> Option<String> {
    step.layout.crates.iter().find_map(|it| {
        let cell = cells.clone().find(|cell| it.cells.contains(cell))?;
        open::why_shut(step, &step.because(format_args!("the crate at {cell}")), &it.conditions)
    })
}

fn why_unsolvable(layout: &Layout) -> Option<String> {
    let over = |piece: &Piece, it: &Crate| it.cells.iter().any(|&cell| piece.covers(cell));
    for piece in layout.coloured() {
        let Some(key) = &piece.key else { continue };
        if layout.crates.iter().any(|it| it.conditions.needs.contains(key) && over(piece, it)) {
            return Some(format!("piece {:?} has the key {key:?} to the crate over it", piece.id));
        }
    }
    let wait = |piece: &Piece| {
        let locks = layout.crates.iter().filter(|it| over(piece, it));
        locks.map(|it| it.conditions.locked_until).fold(piece.conditions.locked_until, u8::max)
    };
    let (piece, why) = locks::too_long_a_wait(layout, wait)?;
    Some(format!("crates keep piece {:?} in: {why}", piece.id))
}

//! Gates: cells that only the ruby may cover.

use super::blockers::checked_set;
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Mechanic, Step};
use crate::layout::Layout;
use crate::text::{self, list, place};
use crate::{Kind, Place};

pub(super) const GATES: Mechanic = Mechanic {
    name: "gates",
    kinds: &[Kind::Blocks],
    is_used: |layout| !layout.gates.is_empty(),
    keys: &[Key {
        name: "gates",
        owner: LEVEL,
        about: "Cells that only the ruby may cover.",
        presence: Presence::Optional,
        value: Value::Cells {
            noun: "gate",
            place: Place::Fixture,
            get: |layout, _| &layout.gates,
            set: |layout, _, cells| layout.gates = cells,
        },
    }],
    // The picture shows all other gates.
    lines: &[Line { key: "covered gates", is_list: true, read, write: write_covered }],
    check,
    describe: |layout, id| id.line("gates", layout.gates.iter().copied()),
    turn: |layout, turn| turn.cells(&mut layout.gates),
    stops: Some(stops),
    ..Mechanic::ORIGINAL
};

fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    layout.gates.extend(text::cells(value).ok_or("write each gate as x,y")?);
    layout.gates.sort_unstable();
    layout.gates.dedup();
    Ok(())
}

fn write_covered(layout: &Layout) -> Option<String> {
    let ruby = &layout.pieces[layout.ruby_index()?];
    list(ruby.cells().filter(|cell| layout.gates.contains(cell)).map(place), " ")
}

fn check(layout: &Layout) -> Result<(), String> {
    if layout.gates.is_empty() {
        return Ok(());
    }
    let gates = checked_set(layout, &layout.gates, "gate")?;
    if let Some(cell) = layout.blockers.iter().find(|&&cell| gates.contains(cell)) {
        return Err(format!("{cell} is both a blocker and a gate"));
    }
    for piece in layout.pieces.iter().filter(|piece| !piece.is_ruby) {
        if let Some(cell) = piece.cells().find(|&cell| gates.contains(cell)) {
            let id = &piece.id;
            return Err(format!("piece {id:?} covers the gate at {cell}, which only the ruby may"));
        }
    }
    Ok(())
}

fn stops(step: &Step) -> Option<String> {
    if step.layout.gates.is_empty() || step.piece().is_ruby {
        return None;
    }
    let cell = step.ahead().find(|cell| step.layout.gates.contains(cell))?;
    Some(step.because(format_args!("{cell} is a gate, which only the ruby may cover")))
}

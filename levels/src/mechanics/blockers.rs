//! Blockers: cells that nothing may cover. On ice they are called rocks.

use super::key::{Key, LEVEL, Presence, Value};
use super::mechanic::{Mechanic, Step, check_on_board, ensure};
use crate::Place;
use crate::layout::{Cell, CellSet, Layout};

pub(super) const BLOCKERS: Mechanic = Mechanic {
    name: "blockers",
    is_used: |layout| !layout.blockers.is_empty(),
    keys: &[Key {
        name: "blockers",
        owner: LEVEL,
        about: "Cells that nothing may cover.",
        presence: Presence::Optional,
        value: Value::Cells {
            noun: "blocker",
            place: Place::Fixture,
            get: |layout, _| &layout.blockers,
            set: |layout, _, cells| layout.blockers = cells,
        },
    }],
    check,
    describe: |layout, id| id.line("blockers", layout.blockers.iter().copied()),
    turn: |layout, turn| turn.cells(&mut layout.blockers),
    stops: Some(stops),
    ..Mechanic::ORIGINAL
};

fn check(layout: &Layout) -> Result<(), String> {
    let blockers = checked_set(layout, &layout.blockers, "blocker")?;
    for piece in &layout.pieces {
        if let Some(cell) = piece.cells().find(|&cell| blockers.contains(cell)) {
            return Err(format!("piece {:?} covers the blocker at {cell}", piece.id));
        }
    }
    Ok(())
}

/// The `cells` of the things that are called `noun`, if each is on the board and listed once.
pub(super) fn checked_set<'a>(
    layout: &Layout,
    cells: impl IntoIterator<Item = &'a Cell>,
    noun: &str,
) -> Result<CellSet, String> {
    let mut set = CellSet::default();
    for &cell in cells {
        check_on_board(layout, format_args!("the {noun} at"), cell)?;
        ensure!(!set.contains(cell), "the {noun} at {cell} is listed twice");
        set.insert([cell]);
    }
    Ok(set)
}

fn stops(step: &Step) -> Option<String> {
    let cell = step.ahead().find(|cell| step.layout.blockers.contains(cell))?;
    Some(step.because(format_args!("{cell} is a blocker")))
}

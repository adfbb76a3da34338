//! The outline: blockers that are drawn as lying outside the board.

use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Mechanic, ensure};
use crate::Place;
use crate::layout::{CellSet, Layout};
use crate::text::{self, list, place};

pub(super) const OUTLINE: Mechanic = Mechanic {
    name: "outside",
    is_used: |layout| !layout.outside.is_empty(),
    is_decoration: true,
    keys: &[Key {
        name: "outside",
        owner: LEVEL,
        about: "Those of the blockers that are drawn as lying outside the board. It changes no rule.",
        presence: Presence::Rare,
        value: Value::Cells {
            noun: "outside cell",
            place: Place::Cell,
            get: |layout, _| &layout.outside,
            set: |layout, _, cells| layout.outside = cells,
        },
    }],
    lines: &[Line { key: "outside", is_list: true, read, write }],
    check,
    turn: |layout, turn| turn.cells(&mut layout.outside),
    ..Mechanic::ORIGINAL
};

fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    // `~` says that the picture shows them.
    if value.trim() != "~" {
        layout
            .outside
            .extend(text::cells(value).ok_or("write each outside cell as x,y, or ~ alone")?);
        layout.outside.sort_unstable();
        layout.outside.dedup();
    }
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    list(CellSet::from_iter(layout.outside.iter().copied()).cells().into_iter().map(place), " ")
}

fn check(layout: &Layout) -> Result<(), String> {
    for (index, cell) in layout.outside.iter().enumerate() {
        ensure!(
            layout.blockers.contains(cell),
            "the outside cell {cell} is not among the blockers"
        );
        ensure!(!layout.outside[..index].contains(cell), "the outside cell {cell} is listed twice");
    }
    Ok(())
}

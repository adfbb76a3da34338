//! Paint: cells that a piece may come to cover only while it has their colour.
//!
//! A piece may lie on other paint from the start, or once it has lost a layer. Its next step must
//! then take it off all of that.

use super::blockers::checked_set;
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Description, Mechanic, Step};
use crate::layout::{Cell, Colour, Layout, MAX_SIDE, Paint, Piece};
use crate::sorting::Arrange;
use crate::text::{label, labelled_cells, labelled_list, unquote};
use crate::{Kind, Place};

pub(super) const PAINT: Mechanic = Mechanic {
    name: "paint",
    kinds: &[Kind::Doors],
    is_used: |layout| !layout.paint.is_empty(),
    keys: KEYS,
    lines: &[Line { key: "paint", is_list: true, read, write }],
    check: |layout| checked_set(layout, layout.paint.iter().map(|it| &it.cell), "paint").map(drop),
    describe,
    turn: |layout, turn| layout.paint.iter_mut().for_each(|it| it.cell = turn.cell(it.cell)),
    stops: Some(|step| objection(step, step.ahead())),
    bars: Some(|step, door| objection(step, step.way_out(door))),
    // No exit changes the paint, or the colour of another piece.
    can_exits_harm: false,
    // A piece cannot go back onto other paint, nor across that of a layer which it has lost.
    has_dead_ends: |layout| {
        let is_astray = |piece: &Piece| foreign(layout, piece, piece.cells()).is_some();
        layout.pieces.iter().any(|piece| !piece.layers.is_empty() || is_astray(piece))
    },
    ..Mechanic::NEW
};

const KEYS: &[Key] = &[
    Key {
        name: "paint",
        owner: LEVEL,
        about: "Cells that only pieces of one colour may come to cover, or leave across.",
        presence: Presence::Rare,
        value: Value::List {
            noun: "painted cell",
            most: (MAX_SIDE as usize).pow(2),
            len: |layout| layout.paint.len(),
            add: |layout| layout.paint.push(Paint::new(Cell::new(0, 0), Colour::new(""))),
            place: |_, paint| Place::Paint(paint),
        },
    },
    Key {
        name: "cell",
        owner: "paint",
        about: "its cell",
        presence: Presence::Required,
        value: Value::Cell {
            get: |layout, paint| layout.paint[paint].cell,
            set: |layout, paint, cell| layout.paint[paint].cell = cell,
        },
    },
    Key {
        name: "colour",
        owner: "paint",
        about: "The colour of the pieces that may cross it.",
        presence: Presence::Required,
        value: Value::Colour {
            get: |layout, paint| Some(&layout.paint[paint].colour),
            set: |layout, paint, colour| layout.paint[paint].colour = colour,
        },
    },
];

fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    let paint = labelled_cells(value, |word| Some(Colour::new(&unquote(word).ok()?)));
    let paint =
        paint.ok_or("write paint as a colour and its cells, as in `red 0,0 1,0; blue 2,2`")?;
    layout.paint.extend(paint.into_iter().map(|(cell, colour)| Paint::new(cell, colour)));
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    labelled_list(layout.paint.iter().map(|it| (label(it.colour.name()).into(), it.cell)).collect())
}

fn describe(layout: &Layout, id: &mut Description) {
    let mut paint = Vec::from_iter(&layout.paint);
    paint.arrange_by(|it| it.cell);
    for it in paint {
        id.line(format_args!("paint {}", Description::colour(Some(&it.colour))), [it.cell]);
    }
}

/// The paint on one of these `cells` that is not for `piece`.
fn foreign<'a>(
    layout: &'a Layout,
    piece: &Piece,
    cells: impl Iterator<Item = Cell> + Clone,
) -> Option<&'a Paint> {
    let mut others = layout.paint.iter().filter(|it| Some(&it.colour) != piece.colour.as_ref());
    others.find(|paint| cells.clone().any(|cell| cell == paint.cell))
}

fn objection(step: &Step, cells: impl Iterator<Item = Cell> + Clone) -> Option<String> {
    let Paint { cell, colour } = foreign(step.layout, step.piece(), cells)?;
    Some(step.because(format_args!("the paint at {cell} is only for {:?} pieces", colour.name())))
}

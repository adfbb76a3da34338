//! Holes: cells into which the one-cell pieces of one colour fall.
//!
//! No other one-cell piece may enter a hole. Larger pieces pass over.

use super::blockers::checked_set;
use super::colours;
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Arrival, Description, Mechanic, Step};
use crate::layout::{Cell, Colour, Hole, Layout, MAX_SIDE, Piece};
use crate::sorting::Arrange;
use crate::text::{label, labelled_cells, labelled_list, unquote};
use crate::{Kind, Place};

pub(super) const HOLES: Mechanic = Mechanic {
    name: "holes",
    kinds: &[Kind::Ice],
    is_used: |layout| !layout.holes.is_empty(),
    keys: KEYS,
    lines: &[Line { key: "holes", is_list: true, read, write }],
    check,
    describe,
    turn: |layout, turn| layout.holes.iter_mut().for_each(|hole| hole.cell = turn.cell(hole.cell)),
    meets: Some(|step, _| Ok(falls(step)?.then_some(Arrival::Falls))),
    // A marble that has fallen stops nothing any more.
    can_exits_harm: true,
    why_unsolvable: |layout| layout.pieces.iter().find_map(|it| why_it_cannot_end(layout, it)),
    ..Mechanic::ORIGINAL
};

const KEYS: &[Key] = &[
    Key {
        name: "holes",
        owner: LEVEL,
        about: "Cells that take one-cell pieces of their colour. No other one-cell piece may enter.",
        presence: Presence::Optional,
        value: Value::List {
            noun: "hole",
            most: (MAX_SIDE as usize).pow(2),
            len: |layout| layout.holes.len(),
            add: |layout| layout.holes.push(Hole::new(Cell::new(0, 0), Colour::new(""))),
            place: |layout, hole| Place::Fixture(layout.holes[hole].cell),
        },
    },
    Key {
        name: "cell",
        owner: "holes",
        about: "its cell",
        presence: Presence::Required,
        value: Value::Cell {
            get: |layout, hole| layout.holes[hole].cell,
            set: |layout, hole, cell| layout.holes[hole].cell = cell,
        },
    },
    Key {
        name: "colour",
        owner: "holes",
        about: "The colour of the pieces that it takes.",
        presence: Presence::Required,
        value: Value::Colour {
            get: |layout, hole| Some(&layout.holes[hole].colour),
            set: |layout, hole, colour| layout.holes[hole].colour = colour,
        },
    },
];

fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    let holes = labelled_cells(value, |word| Some(Colour::new(&unquote(word).ok()?)));
    let holes =
        holes.ok_or("write holes as a colour and its cells, as in `green 2,2; red 0,0 4,4`")?;
    layout.holes.extend(holes.into_iter().map(|(cell, colour)| Hole::new(cell, colour)));
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    labelled_list(layout.holes.iter().map(|it| (label(it.colour.name()).into(), it.cell)).collect())
}

fn check(layout: &Layout) -> Result<(), String> {
    let holes = checked_set(layout, layout.holes.iter().map(|hole| &hole.cell), "hole")?;
    if let Some(cell) = layout.blockers.iter().find(|&&cell| holes.contains(cell)) {
        return Err(format!("{cell} is both a blocker and a hole"));
    }
    match layout.pieces.iter().find(|piece| piece.is_single() && holes.contains(piece.corner)) {
        Some(Piece { id, corner, .. }) => {
            Err(format!("piece {id:?} has one cell, and starts on the hole at {corner}"))
        }
        None => Ok(()),
    }
}

fn describe(layout: &Layout, id: &mut Description) {
    let mut holes = Vec::from_iter(&layout.holes);
    holes.arrange_by(|hole| hole.cell);
    for hole in holes {
        id.line(format_args!("hole {}", Description::colour(Some(&hole.colour))), [hole.cell]);
    }
}

fn falls(step: &Step) -> Result<bool, String> {
    let piece @ Piece { id, corner, .. } = step.piece();
    let hole = step.layout.holes.iter().find(|hole| piece.is_single() && hole.cell == *corner);
    let Some(Hole { colour, .. }) = hole else { return Ok(false) };
    let refuse = |why| {
        Err(step.because(format_args!("piece {id:?} would fall into the hole at {corner}, {why}")))
    };
    if piece.colour.as_ref() != Some(colour) {
        refuse(step.because(format_args!("which is only for {:?} pieces", colour.name())))
    } else if piece.goal.is_some() {
        // Its level can never be won, and must not seem so once the goal has gone with it.
        refuse("but it has a goal".into())
    } else {
        Ok(true)
    }
}

/// Why `piece` can neither fall nor rest where it must.
fn why_it_cannot_end(layout: &Layout, piece: &Piece) -> Option<String> {
    let (id, mut holes) = (&piece.id, layout.holes.iter());
    let Some(colour) = &piece.colour else {
        let hole = holes.find(|hole| piece.is_single() && Some(hole.cell) == piece.goal)?;
        return Some(format!("the goal of piece {id:?} is on the hole at {}", hole.cell));
    };
    if holes.all(|hole| hole.colour != *colour) {
        Some(colours::unmatched(piece, "hole", layout.holes.iter().map(|hole| &hole.colour)))
    } else if !piece.is_single() {
        Some(format!("piece {id:?} has a colour, but only a piece of one cell can fall"))
    } else {
        piece.goal.map(|_| format!("piece {id:?} has both a goal and a colour"))
    }
}

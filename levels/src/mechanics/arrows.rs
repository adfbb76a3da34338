//! Arrows: a piece of one cell that has no axis goes on the way that one points. Others pass over.

use super::ground;
use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Arrival, Description, Mechanic};
use crate::layout::{Arrow, Axis, Cell, Direction, Layout, MAX_SIDE};
use crate::sorting::Arrange;
use crate::text::{excerpt, labelled_cells, labelled_list};
use crate::{Kind, Place};

pub(super) const ARROWS: Mechanic = Mechanic {
    name: "arrows",
    kinds: &[Kind::Ice],
    is_used: |layout| !layout.arrows.is_empty(),
    keys: KEYS,
    lines: &[Line { key: "arrows", is_list: true, read, write }],
    check: |layout| ground::check_alone(layout, layout.arrows.iter().map(|it| &it.cell), "arrow"),
    describe,
    turn: |layout, turn| {
        for Arrow { cell, way } in &mut layout.arrows {
            (*cell, *way) = (turn.cell(*cell), turn.symmetry.way(*way));
        }
    },
    meets: Some(|step, from| {
        let piece = step.piece();
        let arrow = step.layout.arrows.iter().find(|it| piece.has_entered(it.cell, from));
        let can_turn = piece.is_single() && piece.axis == Axis::Both;
        Ok(arrow.filter(|_| can_turn).map(|it| Arrival::Turns(it.way)))
    }),
    ..Mechanic::NEW
};

const KEYS: &[Key] = &[
    Key {
        name: "arrows",
        owner: LEVEL,
        about: "Cells that turn a sliding piece, if it has one cell and no axis.",
        presence: Presence::Rare,
        value: Value::List {
            noun: "arrow",
            most: (MAX_SIDE as usize).pow(2),
            len: |layout| layout.arrows.len(),
            add: |layout| layout.arrows.push(Arrow::new(Cell::new(0, 0), Direction::Up)),
            place: |layout, arrow| Place::Fixture(layout.arrows[arrow].cell),
        },
    },
    Key {
        name: "cell",
        owner: "arrows",
        about: "its cell",
        presence: Presence::Required,
        value: Value::Cell {
            get: |layout, arrow| layout.arrows[arrow].cell,
            set: |layout, arrow, cell| layout.arrows[arrow].cell = cell,
        },
    },
    Key {
        name: "way",
        owner: "arrows",
        about: "The way that a piece goes on.",
        presence: Presence::Required,
        value: Value::Word {
            words: |_| Direction::ALL.map(Direction::name).into(),
            get: |layout, arrow| Some(layout.arrows[arrow].way.name()),
            set: |layout, arrow, word| {
                let unknown =
                    || format!("unknown way {}; use up, right, down or left", excerpt(word));
                layout.arrows[arrow].way = way(word).ok_or_else(unknown)?;
                Ok(())
            },
        },
    },
];

fn way(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word))
}

fn read(layout: &mut Layout, value: &str) -> Result<(), String> {
    let arrows = labelled_cells(value, way)
        .ok_or("write arrows as a way and its cells, as in `up 1,2 3,3; left 4,0`")?;
    layout.arrows.extend(arrows.into_iter().map(|(cell, way)| Arrow::new(cell, way)));
    Ok(())
}

fn write(layout: &Layout) -> Option<String> {
    labelled_list(layout.arrows.iter().map(|it| (it.way.name().into(), it.cell)).collect())
}

fn describe(layout: &Layout, id: &mut Description) {
    let mut arrows = layout.arrows.clone();
    arrows.arrange_by(|it| it.cell);
    arrows.iter().for_each(|it| id.line(format_args!("arrow {}", it.way.name()), [it.cell]));
}

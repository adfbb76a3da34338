//! Doors: openings through which the pieces of one colour leave the board.
//!
//! A piece leaves by one more step if it lies wholly within an open door of its colour, and nothing
//! is between any of its cells and the door.

use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Description, Mechanic, Step, ensure, set_word};
use super::{colours, open};
use crate::layout::{Cell, Colour, Door, Layout, MAX_SIDE, Piece, Side, Turn};
use crate::sorting::Arrange;
use crate::text::{self, label, list, number, place, unquote};
use crate::{Kind, Place};

const MAX_DOORS: usize = 255;

pub(super) const DOORS: Mechanic = Mechanic {
    name: "doors",
    kinds: &[Kind::Doors],
    is_used: |layout| !layout.doors.is_empty(),
    keys: KEYS,
    lines: &[Line {
        key: "doors",
        is_list: true,
        read: |layout, value| read_doors(value).map(|doors| layout.doors.extend(doors)),
        write: |layout| write_doors(&layout.doors),
    }],
    check,
    describe: |layout, id| in_id_order(layout).into_iter().for_each(|it| describe("door", it, id)),
    turn,
    bars: Some(bars),
    why_unsolvable: |layout| layout.coloured().find_map(|piece| why_shut_in(layout, piece)),
    ..Mechanic::ORIGINAL
};

const KEYS: &[Key] = &[
    Key {
        name: "doors",
        owner: LEVEL,
        about: "The ways out. Each lies along one side of a run of cells, and beyond it is the edge \
                or a blocker.",
        presence: Presence::Optional,
        value: Value::List {
            noun: "door",
            most: MAX_DOORS,
            len: |layout| layout.doors.len(),
            add: |layout| {
                layout.doors.push(Door::new(Colour::new(""), Cell::new(0, 0), Side::Top, 1))
            },
            place: |_, door| Place::Door(door),
        },
    },
    Key {
        name: "colour",
        owner: "doors",
        about: "The colour of the pieces that it lets out.",
        presence: Presence::Required,
        value: Value::Colour {
            get: |layout, door| Some(&layout.doors[door].colour),
            set: |layout, door, colour| layout.doors[door].colour = colour,
        },
    },
    Key {
        name: "cell",
        owner: "doors",
        about: "its first cell",
        presence: Presence::Required,
        value: Value::Cell {
            get: |layout, door| layout.doors[door].start,
            set: |layout, door, cell| layout.doors[door].start = cell,
        },
    },
    Key {
        name: "side",
        owner: "doors",
        about: "The side of its cells along which it lies.",
        presence: Presence::Required,
        value: Value::Word {
            words: |_| Side::NAMES.into(),
            get: |layout, door| Some(layout.doors[door].side.name()),
            set: |layout, door, word| set_word(&mut layout.doors[door].side, word),
        },
    },
    Key {
        name: "length",
        owner: "doors",
        about: "The number of its cells, which run right or down from the first.",
        presence: Presence::Required,
        value: Value::Number {
            least: 1,
            most: MAX_SIDE,
            get: |layout, door| layout.doors[door].length,
            set: |layout, door, length| layout.doors[door].length = length,
        },
    },
];

/// Reads the value of a `doors` line, as in `red right 2,0 1; blue top 0,0 2`.
pub fn read_doors(value: &str) -> Result<Vec<Door>, String> {
    let door = |words: &[&str]| {
        let &[colour, side, x, y, length] = words else { return None };
        let colour = Colour::new(&unquote(colour).ok()?);
        Some(Door::new(colour, text::cell(&[x, y])?, side.parse().ok()?, number(length)?))
    };
    let how = "write a door as its colour, side, first cell and length, as in `red right 2,0 1`";
    text::words(value).chunks(5).map(|words| door(words).ok_or_else(|| how.into())).collect()
}

/// The value of a `doors` line, unless there are none.
pub fn write_doors(doors: &[Door]) -> Option<String> {
    let words = |door: &Door| {
        format!("{} {} {} {}", label(door.colour.name()), door.side, place(door.start), door.length)
    };
    list(doors.iter().map(words), "; ")
}

fn check(layout: &Layout) -> Result<(), String> {
    let Layout { width, height, doors, .. } = layout;
    let count = doors.len();
    ensure!(count <= MAX_DOORS, "there are {count} doors, but a board holds at most {MAX_DOORS}");
    for (number, door) in (1..).zip(doors) {
        ensure!(door.length > 0, "door {number} has a length of 0");
        for cell in door.cells() {
            ensure!(
                layout.contains(cell),
                "door {number} lies along {cell}, which is off the {width}×{height} board"
            );
            let beyond = cell.step(door.side.direction()).filter(|&it| layout.contains(it));
            if let Some(beyond) = beyond.filter(|it| !layout.blockers.contains(it)) {
                return Err(format!(
                    "door {number} opens onto {beyond}, but beyond a door is the edge or a blocker"
                ));
            }
        }
    }
    Ok(())
}

/// The doors in an order that does not depend on how a file lists them.
pub(super) fn in_id_order(layout: &Layout) -> Vec<&Door> {
    let mut doors = Vec::from_iter(&layout.doors);
    doors.arrange_by(|it| {
        (it.start, it.side.name(), it.length, &it.colour, &it.conditions, it.has_star)
    });
    doors
}

/// Adds a line of the id that names `door` after some `words`.
pub(super) fn describe(words: &str, door: &Door, id: &mut Description) {
    let colour = Description::colour(Some(&door.colour));
    id.line(format_args!("{words} {colour} {}", door.side), door.cells());
}

fn turn(layout: &mut Layout, turn: Turn) {
    for door in &mut layout.doors {
        door.start = door.cells().map(|cell| turn.cell(cell)).min().expect("a door has cells");
        door.side = turn.symmetry.side(door.side);
    }
}

fn bars(step: &Step, door: usize) -> Option<String> {
    let (layout, piece, door) = (step.layout, step.piece(), &step.layout.doors[door]);
    if piece.colour.as_ref() != Some(&door.colour) {
        let colour = door.colour.name();
        return Some(step.because(format_args!("the door is only for {colour:?} pieces")));
    }
    let is_at_door = |cell: Cell| door.cells().any(|it| it == cell);
    for mut cell in piece.cells() {
        let mut obstacle = None;
        while !is_at_door(cell) {
            let Some(next) = cell.step(step.way).filter(|&it| layout.contains(it)) else {
                return Some(step.because(format_args!("it does not lie wholly within the door")));
            };
            cell = next;
            let other = layout.pieces.iter().find(|it| it.covers(cell) && !piece.covers(cell));
            obstacle = obstacle.or_else(|| match other {
                Some(it) => Some(step.because(format_args!("piece {:?} is at {cell}", it.id))),
                None => (layout.blockers.contains(&cell))
                    .then(|| step.because(format_args!("{cell} is a blocker"))),
            });
        }
        if obstacle.is_some() {
            return obstacle;
        }
    }
    open::why_shut(step, "the door", &door.conditions)
}

/// Why no door would take `piece`, wherever it stood.
pub(super) fn why_shut_in(layout: &Layout, piece: &Piece) -> Option<String> {
    let (id, colour) = (&piece.id, piece.colour.as_ref()?);
    let mut doors = Vec::from_iter(layout.doors.iter().filter(|door| door.colour == *colour));
    if doors.is_empty() {
        return Some(colours::unmatched(piece, "door", layout.doors.iter().map(|it| &it.colour)));
    }
    doors.retain(|door| piece.axis.allows(door.side.direction()));
    if doors.is_empty() {
        return Some(format!("piece {id:?} is {}, and has no door on that axis", piece.axis));
    }
    let fits = |door: &&Door| match door.side.direction().is_horizontal() {
        true => piece.shape.height() <= door.length,
        false => piece.shape.width() <= door.length,
    };
    (!doors.iter().any(fits)).then(|| format!("piece {id:?} is wider than its doors"))
}

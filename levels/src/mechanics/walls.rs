//! Walls: thin barriers between cells, which no piece crosses or comes to straddle.

use super::key::{Key, LEVEL, Line, Presence, Value};
use super::mechanic::{Mechanic, Step, check_on_board, ensure, set_word};
use crate::layout::{Cell, Layout, MAX_SIDE, Side, Wall};
use crate::sorting::Arrange;
use crate::text::{labelled_cells, labelled_list};
use crate::{Kind, Place};

/// One for each side of each cell of the largest board.
const MAX_WALLS: usize = 4 * (MAX_SIDE as usize).pow(2);

pub(super) const WALLS: Mechanic = Mechanic {
    name: "walls",
    kinds: &[Kind::Ice],
    is_used: |layout| !layout.walls.is_empty(),
    keys: KEYS,
    lines: &[Line {
        key: "walls",
        is_list: true,
        read: |layout, value| read_walls(value).map(|walls| layout.walls.extend(walls)),
        write: |layout| write_walls(&layout.walls),
    }],
    check,
    describe: |layout, id| {
        for wall in layout.distinct_walls() {
            id.line(format_args!("wall {}", wall.side), [wall.cell]);
        }
    },
    turn: |layout, turn| {
        for wall in &mut layout.walls {
            *wall = Wall::new(turn.cell(wall.cell), turn.symmetry.side(wall.side));
        }
    },
    stops: Some(stops),
    ..Mechanic::ORIGINAL
};

const KEYS: &[Key] = &[
    Key {
        name: "walls",
        owner: LEVEL,
        about: "Walls between cells, which no piece crosses or straddles.",
        presence: Presence::Optional,
        value: Value::List {
            noun: "wall",
            most: MAX_WALLS,
            len: |layout| layout.walls.len(),
            add: |layout| layout.walls.push(Wall::new(Cell::new(0, 0), Side::Top)),
            place: |_, wall| Place::Wall(wall),
        },
    },
    Key {
        name: "cell",
        owner: "walls",
        about: "a cell that it lies along",
        presence: Presence::Required,
        value: Value::Cell {
            get: |layout, wall| layout.walls[wall].cell,
            set: |layout, wall, cell| layout.walls[wall].cell = cell,
        },
    },
    Key {
        name: "side",
        owner: "walls",
        about: "The side of the cell along which it lies.",
        presence: Presence::Required,
        value: Value::Word {
            words: |_| Side::NAMES.into(),
            get: |layout, wall| Some(layout.walls[wall].side.name()),
            set: |layout, wall, word| set_word(&mut layout.walls[wall].side, word),
        },
    },
];

/// Reads the value of a `walls` line, as in `right 1,0 0,1; bottom 2,0`.
pub fn read_walls(value: &str) -> Result<Vec<Wall>, String> {
    let walls = labelled_cells(value, |word| word.parse::<Side>().ok());
    let walls =
        walls.ok_or("write walls as a side and its cells, as in `right 1,0 0,1; bottom 2,0`")?;
    Ok(walls.into_iter().map(|(cell, side)| Wall::new(cell, side)).collect())
}

/// The value of a `walls` line, unless there are none.
pub fn write_walls(walls: &[Wall]) -> Option<String> {
    let mut walls = walls.to_vec();
    walls.arrange_by(|wall| wall.side as u8);
    labelled_list(walls.iter().map(|wall| (wall.side.to_string(), wall.cell)).collect())
}

fn check(layout: &Layout) -> Result<(), String> {
    let count = layout.walls.len();
    ensure!(count <= MAX_WALLS, "there are {count} walls, but a board holds at most {MAX_WALLS}");
    for wall in &layout.walls {
        check_on_board(layout, "the wall at", wall.cell)?;
    }
    for piece in layout.pieces.iter().filter(|piece| !piece.is_single()) {
        if let Some([one, other]) = straddled(layout, |cell| piece.covers(cell)) {
            let id = &piece.id;
            return Err(format!("piece {id:?} straddles the wall between {one} and {other}"));
        }
    }
    Ok(())
}

/// The cells on both sides of a wall, if a piece `covers` both.
fn straddled(layout: &Layout, covers: impl Fn(Cell) -> bool) -> Option<[Cell; 2]> {
    let mut walls = layout.walls.iter().filter(|wall| covers(wall.cell));
    walls.find_map(|wall| {
        let beyond = wall.cell.step(wall.side.direction()).filter(|&it| covers(it))?;
        Some([wall.cell.min(beyond), wall.cell.max(beyond)])
    })
}

fn stops(step: &Step) -> Option<String> {
    let (piece, back) = (step.piece(), step.way.opposite());
    let will_cover = |cell: Cell| step.layout.beyond(cell, back).is_some_and(|it| piece.covers(it));
    // A wall is told from either of its two cells.
    let is_crossed = |wall: &Wall| match wall.side.direction() {
        way if way == step.way => piece.covers(wall.cell),
        way => way == back && will_cover(wall.cell),
    };
    let is_stopped = step.layout.walls.iter().any(is_crossed)
        || straddled(step.layout, |it| will_cover(it) && step.layout.contains(it)).is_some();
    is_stopped.then(|| step.because(format_args!("a wall is in the way")))
}

//! How much a pack of door levels looks like the hand-made ones of published games. It reads only
//! the boards, and shares no code with the generator.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use slidegen::Level;
use slidegen::board::{Board, Cell, Colour};

pub struct Row {
    pub name: &'static str,
    pub value: f64,
    pub target: RangeInclusive<u32>,
}

impl Row {
    pub fn holds(&self) -> bool {
        (f64::from(*self.target.start())..=f64::from(*self.target.end())).contains(&self.value)
    }
}

pub fn table(levels: &[Level]) -> Vec<Row> {
    let boards = Vec::from_iter(levels.iter().filter_map(|level| level.puzzle.board()));
    let count = |has: fn(&Board) -> bool| boards.iter().filter(|it| has(it)).count() as f64;
    let share = |has| 100.0 * count(has) / boards.len() as f64;
    let median = |of: fn(&Board) -> usize| {
        let mut values = Vec::from_iter(boards.iter().map(|it| of(it)));
        values.sort_unstable();
        values[values.len() / 2] as f64
    };
    let frames = boards.iter().map(|it| (it.width, it.height, &it.outside));
    let different = 100.0 * HashSet::<_>::from_iter(frames).len() as f64 / boards.len() as f64;
    let small = boards.iter().flat_map(|it| &it.pieces).map(|it| it.shape.cells().len() <= 2);
    let narrow = boards.iter().flat_map(|it| &it.doors).map(|door| door.length == 1);
    let rows = [
        ("levels with an outline, %", share(|it| !it.outside.is_empty()), 80..=100),
        ("different boards, %", different, 75..=100),
        ("symmetric starts, %", share(has_symmetric_start), 30..=60),
        ("symmetric doors, %", share(|it| is_symmetric(it, &doors(it))), 40..=100),
        ("median pieces", median(|it| it.pieces.len()), 14..=20),
        ("median colours", median(|it| it.colours().len()), 8..=10),
        ("median fill, %", median(fill), 75..=88),
        ("singles and dominoes, % of pieces", percent(small), 70..=88),
        ("doors one cell wide, %", percent(narrow), 20..=40),
        ("levels with over a third in one colour", count(is_lopsided), 0..=0),
        ("levels with blockers in no pattern", count(has_rubble), 0..=0),
    ];
    rows.into_iter().map(|(name, value, target)| Row { name, value, target }).collect()
}

fn percent(answers: impl Iterator<Item = bool> + Clone) -> f64 {
    100.0 * answers.clone().filter(|&it| it).count() as f64 / answers.count() as f64
}

fn fill(board: &Board) -> usize {
    let floor = board.area() - board.blockers.len();
    (100 * (floor - board.empty_cells())).div_ceil(floor)
}

pub fn is_lopsided(board: &Board) -> bool {
    let pieces = board.pieces.len();
    let count =
        |colour: &Colour| board.coloured().filter(|it| it.colour.as_ref() == Some(colour)).count();
    pieces >= 9 && board.colours().into_iter().any(|colour| 3 * count(colour) > pieces)
}

pub fn has_rubble(board: &Board) -> bool {
    board.blockers.len() > board.outside.len() && !is_symmetric(board, &[thing(&board.blockers)])
}

pub fn has_symmetric_start(board: &Board) -> bool {
    let pieces = board.pieces.iter().map(|piece| thing(&Vec::from_iter(piece.cells())));
    let things = pieces.chain(doors(board)).chain([thing(&board.blockers)]);
    is_symmetric(board, &Vec::from_iter(things))
}

/// The middles of some cells or of their sides, in half cells.
type Thing = BTreeSet<(i32, i32)>;

fn thing(cells: &[Cell]) -> Thing {
    cells.iter().map(|cell| (2 * i32::from(cell.x) + 1, 2 * i32::from(cell.y) + 1)).collect()
}

fn doors(board: &Board) -> Vec<Thing> {
    let sides = board.doors.iter().map(|door| {
        let (dx, dy) = door.side.direction().offset();
        let middles = thing(&Vec::from_iter(door.cells())).into_iter();
        middles.map(|(x, y)| (x + i32::from(dx), y + i32::from(dy))).collect()
    });
    sides.collect()
}

/// Whether one mirror, or a half turn, takes each of these `things` to one of them.
fn is_symmetric(board: &Board, things: &[Thing]) -> bool {
    let (width, height) = (2 * i32::from(board.width), 2 * i32::from(board.height));
    [(true, false), (false, true), (true, true)].into_iter().any(|(across, down)| {
        let image = |&(x, y): &(i32, i32)| {
            (if across { width - x } else { x }, if down { height - y } else { y })
        };
        things.iter().all(|it| things.contains(&it.iter().map(image).collect()))
    })
}

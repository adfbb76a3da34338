//! A board as text for people, with its doors, its goals and all else that lies on its floor.
//!
//! The text grid's own picture must read back, and so shows only pieces, blockers and gates.

use slidegen_levels::notation::grid;

use crate::Puzzle;
use crate::board::{Board, Cell, Direction};

/// The lines of the text grid that the diagram or its heading makes needless.
const SHOWN: &[&str] =
    &["metric:", "ruby:", "doors:", "outside:", "exit:", "rough:", "arrows:", "portals:", "coins:"];

/// The picture, what its marks mean, and the rest of the level's rules.
pub(super) fn of(board: &Board) -> String {
    let legend = [
        (board.pieces.iter().any(|it| it.goal.is_some()), "* a goal"),
        (!board.paint.is_empty(), "~ paint"),
        (!shut_cells(board).is_empty(), "[ ] a shut crate"),
        (!board.holes.is_empty(), "( ) a hole"),
        (!board.rough.is_empty(), ": rough"),
        (!board.arrows.is_empty(), "^ > v < an arrow"),
        (!board.portals.is_empty(), "@1 a portal to the other @1, or to =1"),
        (!board.coins.is_empty(), "$ a coin"),
    ];
    let legend = Vec::from_iter(legend.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()));
    let door = |(number, door): (usize, &crate::board::Door)| {
        format!("{number} {}", grid::label(door.colour.name()))
    };
    let doors = Vec::from_iter((1..).zip(&board.doors).map(door));
    let own = [("marks", legend), ("doors", doors)].into_iter().filter(|it| !it.1.is_empty());
    let own = own.map(|(key, items)| format!("{key}: {}\n", items.join("; ")));
    let rules = grid::rules(&Puzzle::Board(board.clone()));
    let rules =
        rules.split_inclusive('\n').filter(|line| !SHOWN.iter().any(|key| line.starts_with(key)));
    picture(board) + "\n" + &String::from_iter(own) + &String::from_iter(rules)
}

/// The cells in columns, with a margin for the doors. Each door is an arrow and its number, on the
/// cells that it opens onto.
fn picture(board: &Board) -> String {
    let (width, height) = (usize::from(board.width) + 2, usize::from(board.height) + 2);
    let mut rows = vec![vec![String::new(); width]; height];
    for (number, door) in (1..).zip(&board.doors) {
        let (dx, dy) = door.side.direction().offset();
        let arrow = arrow(door.side.direction());
        for cell in door.cells() {
            let beyond = |at: u8, step: i8| usize::from((at + 1).saturating_add_signed(step));
            rows[beyond(cell.y, dy)][beyond(cell.x, dx)] += &format!("{arrow}{number}");
        }
    }
    let shut = shut_cells(board);
    for cell in board.cells() {
        let place = &mut rows[usize::from(cell.y) + 1][usize::from(cell.x) + 1];
        if place.is_empty() {
            *place = mark(board, cell, shut.contains(&cell));
        }
    }
    // One absurd label may spoil its column, but must not pad every row to its length.
    let widest =
        |x: usize| rows.iter().map(|row| row[x].chars().count()).max().unwrap_or(0).min(24);
    let usual = (1..width - 1).map(widest).max().unwrap_or(0);
    let widths = Vec::from_iter((0..width).map(|x| if x == 0 { widest(x) } else { usual }));
    let line = |row: &Vec<String>| {
        let columns = row.iter().zip(&widths).filter(|it| *it.1 > 0);
        let line = String::from_iter(columns.map(|(mark, &width)| format!("{mark:width$} ")));
        (!line.trim_end().is_empty()).then(|| format!("{}\n", line.trim_end()))
    };
    rows.iter().filter_map(line).collect()
}

fn arrow(way: Direction) -> char {
    ['^', 'v', '<', '>'][way as usize]
}

/// What stands on `cell`, and the marks of what lies under it or over it.
fn mark(board: &Board, cell: Cell, is_shut: bool) -> String {
    let mut goals =
        board.pieces.iter().flat_map(|it| it.goal.iter().flat_map(|&goal| it.shape.at(goal)));
    let piece = board.pieces.iter().find(|piece| piece.covers(cell));
    let mut mark = piece.map(|piece| grid::label(&piece.id).into_owned()).unwrap_or_default();
    for (is_there, sign) in [
        (board.blockers.contains(&cell), '#'),
        (board.gates.contains(&cell), '-'),
        (goals.any(|it| it == cell), '*'),
        (board.paint.iter().any(|it| it.cell == cell), '~'),
        (board.rough.contains(&cell), ':'),
        (board.coins.contains(&cell), '$'),
    ] {
        mark.extend(is_there.then_some(sign));
    }
    mark.extend(board.arrows.iter().filter(|it| it.cell == cell).map(|it| arrow(it.way)));
    let is_second =
        |index: usize| board.portals[..index].contains(&board.portals[index].reversed());
    let firsts = (0..board.portals.len()).filter(|&it| !is_second(it));
    for (number, portal) in (1..).zip(firsts.map(|it| board.portals[it])) {
        let far_sign = if board.portals.contains(&portal.reversed()) { '@' } else { '=' };
        let ends =
            [(portal.cell, '@'), (portal.to, far_sign)].into_iter().filter(|it| it.0 == cell);
        mark.extend(ends.map(|(_, sign)| format!("{sign}{number}")));
    }
    mark.extend(mark.is_empty().then_some('.'));
    match () {
        () if is_shut => format!("[{mark}]"),
        () if board.holes.iter().any(|hole| hole.cell == cell) => format!("({mark})"),
        () => mark,
    }
}

/// The cells under crates that are not open.
fn shut_cells(board: &Board) -> Vec<Cell> {
    let shut = board.crates.iter().filter(|it| !it.conditions.hold(&board.pieces));
    shut.flat_map(|it| it.cells.iter().copied()).collect()
}

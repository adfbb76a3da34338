//! The measures of a tile puzzle. None of them needs a search.

use crate::keys::Keys;
use crate::measures::{Column, Measures};
use crate::tiles::Board;

pub(super) const COLUMNS: &[Column] = &[
    Column::number("par", "par", 4),
    Column::text("size", "size", 7),
    Column::text("stars", "stars", 11),
    Column::number("manhattan", "manhattan", 9),
    Column::number("bound", "lower_bound", 6),
    Column::number("inversions", "inversions", 10),
    Column::number("misplaced", "misplaced", 9),
];

pub(super) fn of(board: &Board) -> Measures {
    let (width, blank) = (u32::from(board.width()), board.blank() as u32);
    let homes = (0..).zip(board.homes().into_iter().map(u32::from));
    let distances = homes.filter(|&(cell, _)| cell != blank).map(|(cell, home)| {
        (cell % width).abs_diff(home % width) + (cell / width).abs_diff(home / width)
    });
    Keys::default()
        .with("manhattan", distances.clone().sum::<u32>())
        .with("lower_bound", slidegen_solver::tiles::lower_bound(board))
        .with("inversions", board.parity().inversions)
        .with("misplaced", distances.filter(|&distance| distance > 0).count())
        .into()
}

//! Knowing a Sudoku again when it is turned, mirrored or renumbered.

use std::sync::LazyLock;

use slidegen_levels::board::{Cell, Symmetry};
use slidegen_levels::sudoku::Board;

use crate::Repeats;

pub(crate) const USUAL_REPEATS: Repeats = Repeats::Mirror;

/// The cell that stands at each place in each of the eight images.
static IMAGES: LazyLock<Vec<[u8; 81]>> = LazyLock::new(|| {
    let seen = |symmetry: Symmetry, index: u8| {
        let cell = symmetry.cell(Cell::new(index % 9, index / 9), 9, 9);
        cell.y * 9 + cell.x
    };
    Symmetry::all().map(|it| std::array::from_fn(|index| seen(it, index as u8))).collect()
});

/// Numbers the digits of each image in the order in which they first appear.
pub(crate) fn lowest_image(board: &Board) -> [u8; 81] {
    let image = |cells: &[u8; 81]| {
        let (mut names, mut used) = ([None; 10], 0);
        names[0] = Some(0);
        cells.map(|cell| {
            *names[usize::from(board.digits()[usize::from(cell)])].get_or_insert_with(|| {
                used += 1;
                used
            })
        })
    };
    IMAGES.iter().map(image).min().expect("there are eight")
}

//! Hashes of tile boards, so wide that two boards never share one by chance.

use slidegen_levels::board::{Cell, Symmetry};
use slidegen_levels::tiles::Board;

use super::family::cell;
use crate::Repeats;

/// A board's mirror image has other numbers in other places, so few players would know it again.
pub(crate) const USUAL_REPEATS: Repeats = Repeats::Identical;

/// The hash of one `thing` on a cell. A board's is the exclusive or of those of its cells.
pub(super) fn code(at: Cell, thing: u32) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let plain = u128::from(thing) << 32 | u128::from(number(at)) << 1 | 1;
    (0..3).fold(plain, |hash, _| (hash ^ hash >> 61).wrapping_mul(ODD))
}

pub(super) fn number(cell: Cell) -> u32 {
    u32::from(cell.x) << 8 | u32::from(cell.y)
}

pub(crate) fn exact(board: &Board) -> u128 {
    let pairs = board.tiles().iter().zip(board.target()).enumerate();
    pairs.fold(0, |hash, (index, (&tile, &wanted))| {
        hash ^ code(cell(board.width(), index), u32::from(tile) << 16 | u32::from(wanted))
    })
}

/// Names each tile by its home, so that the numbers do not count.
pub(crate) fn lowest_image(board: &Board) -> u128 {
    let (homes, blank, width) = (board.homes(), board.blank(), board.width());
    let image = |symmetry: Symmetry| {
        let seen = |index: usize| symmetry.cell(cell(width, index), width, board.height());
        homes.iter().enumerate().fold(0, |hash, (index, &home)| {
            hash ^ code(seen(index), u32::from(index == blank) << 16 | number(seen(home.into())))
        })
    };
    Symmetry::all().map(image).min().unwrap_or(0)
}

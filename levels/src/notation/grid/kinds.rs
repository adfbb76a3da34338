//! The one place that lists the kinds of puzzle for this notation.

use super::format::Format;
use super::{blocks, doors, ice, sudoku, tiles};
use crate::Kind;

pub(super) fn of(kind: Kind) -> &'static Format {
    match kind {
        Kind::Blocks => &blocks::FORMAT,
        Kind::Tiles => &tiles::FORMAT,
        Kind::Sudoku => &sudoku::FORMAT,
        Kind::Doors => &doors::FORMAT,
        Kind::Ice => &ice::FORMAT,
    }
}

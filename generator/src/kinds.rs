//! The one place that lists the kinds of puzzle.

use slidegen_levels::Kind;

use crate::operations::Operations;
use crate::{blocks, doors, ice, sudoku, tiles};

pub(crate) fn of(kind: Kind) -> &'static dyn Operations {
    match kind {
        Kind::Blocks => &blocks::Blocks,
        Kind::Tiles => &tiles::Tiles,
        Kind::Sudoku => &sudoku::Sudoku,
        Kind::Doors => &doors::Doors,
        Kind::Ice => &ice::Ice,
    }
}

//! The one place that lists the kinds of puzzle.

use slidegen_levels::{Kind, KindView};

use crate::operations::Operations;
use crate::{blocks, doors, ice, sudoku, tiles};

pub(crate) fn of(kind: Kind) -> &'static dyn Operations {
    match kind.view() {
        KindView::Blocks => &blocks::Blocks,
        KindView::Tiles => &tiles::Tiles,
        KindView::Sudoku => &sudoku::Sudoku,
        KindView::Doors => &doors::Doors,
        KindView::Ice => &ice::Ice,
    }
}

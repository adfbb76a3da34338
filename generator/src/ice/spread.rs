//! Whether the things on a board are spread over it.
//!
//! Things that stop each other lie close together, so a climb that asks only for a par leaves them
//! huddled on one side of an empty board. A designer uses all of it.

use slidegen_levels::board::{Cell, Layout};

use crate::mechanics::ground;

/// Fewer things than this cannot both fill a board and meet each other.
const MIN_THINGS: usize = 5;

/// By how much the things of `layout` [`huddle`] more than the `most` that they may, if that is limited.
pub(super) fn excess_huddle(layout: &Layout, most: Option<u32>) -> u32 {
    most.map_or(0, |most| huddle(layout).saturating_sub(most))
}

/// How far the pieces, goals, rocks, walls and holes of `layout` are from being spread over it. It
/// is 0 if they reach near to each side, balance about the middle, and leave no quarter bare.
fn huddle(layout: &Layout) -> u32 {
    let things = things(layout);
    if things.len() < MIN_THINGS {
        return 0;
    }
    let floor = Vec::from_iter(layout.cells().filter(|&cell| layout.is_inside(cell)));
    let axes: [fn(&Cell) -> u8; 2] = [|cell| cell.x, |cell| cell.y];
    let along = |axis| lopsidedness(&Extent::of(&things, axis), &Extent::of(&floor, axis));
    axes.into_iter().map(along).sum::<u32>() + bare_quarters(layout, &things, &floor)
}

/// A cell for each thing, or several for a large piece.
fn things(layout: &Layout) -> Vec<Cell> {
    let mut things = Vec::from_iter(layout.pieces.iter().flat_map(|piece| piece.cells()));
    things.extend(layout.pieces.iter().filter_map(|piece| piece.goal));
    things.extend(layout.blockers.iter().filter(|&&cell| layout.is_inside(cell)));
    things.extend(layout.walls.iter().map(|wall| wall.cell));
    things.extend(layout.holes.iter().map(|hole| hole.cell));
    things.extend(ground::cells(layout));
    things
}

/// Where some cells lie along one axis.
struct Extent {
    first: u32,
    last: u32,
    /// Their mean, in sixteenths of a cell.
    middle: u32,
}

impl Extent {
    fn of(cells: &[Cell], axis: fn(&Cell) -> u8) -> Self {
        let places = || cells.iter().map(axis).map(u32::from);
        Self {
            first: places().min().unwrap_or(0),
            last: places().max().unwrap_or(0),
            middle: 16 * places().sum::<u32>() / cells.len().max(1) as u32,
        }
    }
}

/// The bare lines at each end beyond a quarter of the `floor`, and the half cells by which the
/// middle of the `things` lies more than a sixth of it from its own.
fn lopsidedness(things: &Extent, floor: &Extent) -> u32 {
    let length = floor.last - floor.first + 1;
    let margins =
        [things.first.saturating_sub(floor.first), floor.last.saturating_sub(things.last)];
    let bare: u32 = margins.iter().map(|margin| margin.saturating_sub(length / 4)).sum();
    bare + things.middle.abs_diff(floor.middle).saturating_sub(16 * length / 6).div_ceil(8)
}

/// How many quarters of the board have nothing in them. A middle line belongs to both its sides, and
/// a quarter that the outline has mostly cut off does not count.
fn bare_quarters(layout: &Layout, things: &[Cell], floor: &[Cell]) -> u32 {
    let halves = |length: u8| [0..length.div_ceil(2), length / 2..length];
    let mut bare = 0;
    for columns in halves(layout.width) {
        for rows in halves(layout.height) {
            let holds = |cell: &&Cell| columns.contains(&cell.x) && rows.contains(&cell.y);
            let counts = 2 * floor.iter().filter(holds).count() > columns.len() * rows.len();
            bare += u32::from(counts && !things.iter().any(|cell| holds(&cell)));
        }
    }
    bare
}

#[cfg(test)]
mod tests {
    use slidegen_levels::notation::grid::sketch;

    use super::*;

    fn huddle_of(rows: &str) -> u32 {
        huddle(sketch(&format!("kind: ice|outside: ~||{rows}")).unwrap().board().unwrap())
    }

    #[test]
    fn things_in_a_corner_huddle_more_than_things_on_one_side() {
        let corner = huddle_of("R#....|.*#...|a.....|......|......|.....~");
        let side = huddle_of("R#....|.*....|a.....|......|..#...|.....~");
        let spread = huddle_of("R...#.|.*....|......|......|.a..#.|.....~");
        assert!(corner > side && side > spread && spread == 0, "{corner} {side} {spread}");
    }

    #[test]
    fn a_quarter_that_is_cut_off_need_hold_nothing() {
        assert_eq!(huddle_of("R...#.|.*....|.....#|...~~~|.a.~~~|...~~~"), 0);
        assert!(huddle_of("R...#.|.*....|.....#|......|.a....|.....~") > 0);
    }
}

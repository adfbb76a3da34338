//! Partitions of the tiles into the groups of an additive pattern database.
//!
//! A board is first turned and mirrored so that it is no wider than high, and its blank's home lies
//! toward the bottom right. Then few tables serve every target.

use super::table::Pattern;
use crate::tiles::grid::Grid;

/// The most cells on a board that has tables.
pub(in crate::tiles) const MAX_AREA: usize = 25;
/// The most groups in a partition.
pub(super) const MAX_GROUPS: usize = 4;

/// One partition of a board's tiles.
#[derive(Clone)]
pub(super) struct Partition {
    /// For each cell of the board, the same cell once the board is turned and mirrored for the
    /// tables.
    pub cells: Vec<u8>,
    pub patterns: Vec<Pattern>,
}

/// The two partitions of a board.
pub(in crate::tiles) struct Partitions(pub(super) [Partition; 2]);

impl Partitions {
    /// For a board of at most [`MAX_AREA`] cells.
    pub fn new(board: Grid, blank_home: usize) -> Self {
        let (home_x, home_y) = board.column_and_row(blank_home);
        let upright = |cell| {
            let (x, y) = board.column_and_row(cell);
            let mirrored = |at, home, side| if 2 * home + 1 < side { side - 1 - at } else { at };
            (mirrored(x, home_x, board.width), mirrored(y, home_y, board.height))
        };
        let (x, y) = upright(blank_home);
        let turns = (board.width, x) > (board.height, y);
        let (width, height) = (board.width.min(board.height), board.width.max(board.height));
        let partition = |turns: bool, groups: Vec<u8>| {
            let known_as = |cell| match upright(cell) {
                (x, y) if turns => (x * width + y) as u8,
                (x, y) => (y * width + x) as u8,
            };
            let patterns = patterns(Grid { width, height }, groups, known_as(blank_home).into());
            Partition { cells: (0..board.area()).map(known_as).collect(), patterns }
        };
        let [first, second] = drawings(width, height);
        // Where the board and the blank's home are their own transpose, so are the tables.
        match width == height && x == y {
            true => Self([partition(false, first.clone()), partition(true, first)]),
            false => Self([partition(turns, first), partition(turns, second)]),
        }
    }

    /// The most bytes that the tables take, while they are built or after.
    pub fn bytes(&self) -> u64 {
        let [first, second] = &self.0;
        let others = second.patterns.iter().filter(|it| !first.patterns.contains(it));
        let entries = |pattern: &Pattern| {
            let (area, group) = (pattern.grid.area() as u64, u64::from(pattern.homes.count_ones()));
            // How many regions the other cells fall into on average, rounded up.
            let regions = if pattern.grid.width == 2 || area <= 18 { 3 } else { 2 };
            regions * (area - group + 1..=area).product::<u64>()
        };
        let tables: Vec<u64> =
            first.patterns.iter().chain(others).map(|it| entries(it) / 8).collect();
        tables.iter().sum::<u64>() + 3 * tables.iter().max().unwrap_or(&0)
    }
}

/// Two partitions for a blank whose home is the last cell: the group of each other cell.
fn drawings(width: usize, height: usize) -> [Vec<u8>; 2] {
    let drawn = |rows: &str| rows.bytes().filter_map(|mark| mark.checked_sub(b'a')).collect();
    match (width, height) {
        // In each pair, the second partition is the transpose of the first.
        (4, 4) => ["aaaa/aaac/bbbb/bbb", "aabb/aabb/aabb/acb"].map(drawn),
        (5, 5) => ["aabbb/aabbb/aaccc/dddcc/dddc", "aaadd/aaadd/bbcdd/bbccc/bbcc"].map(drawn),
        // Runs of cells in reading order, counted from either end.
        _ => {
            let tiles = width * height - 1;
            let most = if tiles < 16 { tiles.div_ceil(2).min(7) } else { 6 };
            let from_first = Vec::from_iter((0..tiles).map(|cell| (cell / most) as u8));
            [from_first.iter().rev().copied().collect(), from_first]
        }
    }
}

/// The patterns of `groups`, once the blank has slid from the last cell to its home.
fn patterns(grid: Grid, mut groups: Vec<u8>, blank_home: usize) -> Vec<Pattern> {
    let mut blank = groups.len();
    groups.push(u8::MAX);
    while blank != blank_home {
        let step = if blank % grid.width > blank_home % grid.width { 1 } else { grid.width };
        groups.swap(blank, blank - step);
        blank -= step;
    }
    let homes = |group| {
        (0..).zip(&groups).filter(|&(_, &it)| it == group).map(|(cell, _)| 1_u32 << cell).sum()
    };
    let pattern = |homes| Pattern { grid, homes, blank_home };
    (0..MAX_GROUPS as u8).map(homes).filter(|&homes| homes != 0).map(pattern).collect()
}

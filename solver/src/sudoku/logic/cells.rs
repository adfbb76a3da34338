//! Sets of cells, digits and houses, as bits. The digit `d` has the index and the bit `d - 1`.

use std::ops::Range;

use slidegen_levels::sudoku::House;

pub(super) type Cells = u128;

pub(super) const BOXES: Range<usize> = 0..9;
pub(super) const ROWS: Range<usize> = 9..18;
pub(super) const COLUMNS: Range<usize> = 18..27;
pub(super) const LINES: Range<usize> = 9..27;

/// The cells of each house.
pub(super) static HOUSES: [Cells; 27] = {
    let (mut houses, mut index) = ([0; 27], 0);
    while index < 27 * 9 {
        houses[index / 9] |= 1 << House((index / 9) as u8).cells()[index % 9].index();
        index += 1;
    }
    houses
};

/// The twenty other cells that each cell shares a house with.
pub(super) static PEERS: [Cells; 81] = {
    let (mut peers, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let [its_box, row, column] = houses_of(cell);
        peers[cell] = (HOUSES[its_box] | HOUSES[row] | HOUSES[column]) ^ 1 << cell;
        cell += 1;
    }
    peers
};

/// A cell's box, row and column.
pub(super) const fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 27 * 3 + cell % 9 / 3, ROWS.start + cell / 9, COLUMNS.start + cell % 9]
}

/// The houses that hold all of `cells`, of which there is at least one.
pub(super) fn houses_around(cells: Cells) -> impl Iterator<Item = usize> {
    houses_of(first(cells)).into_iter().filter(move |&house| cells & !HOUSES[house] == 0)
}

/// The cells that see every one of `cells`.
pub(super) fn seeing_all(cells: Cells) -> Cells {
    members(cells).fold(Cells::MAX, |seeing, cell| seeing & PEERS[cell])
}

pub(super) fn first(set: impl Into<u128>) -> usize {
    set.into().trailing_zeros() as usize
}

pub(super) fn is_single(cells: Cells) -> bool {
    cells != 0 && cells & (cells - 1) == 0
}

/// The members of any set, rising.
pub(super) fn members(set: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u128 = set.into();
    std::iter::from_fn(move || {
        let member = (rest != 0).then(|| first(rest))?;
        rest &= rest - 1;
        Some(member)
    })
}

/// Finds `size` of the nine `sets` whose union has only `size` members. Calls `accept` with each
/// such choice and its union, and returns its first result. Sets of under two members are skipped.
pub(super) fn find_tight<T>(
    sets: &[u16; 9],
    size: u32,
    accept: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    fn grow<T>(
        sets: &[u16; 9],
        size: u32,
        (chosen, union, mut open): (u16, u16, u16),
        accept: &mut impl FnMut(u16, u16) -> Option<T>,
    ) -> Option<T> {
        if chosen.count_ones() == size {
            return accept(chosen, union);
        }
        members(open).find_map(|index| {
            open ^= 1 << index;
            let union = Some(union | sets[index]).filter(|it| it.count_ones() <= size)?;
            grow(sets, size, (chosen | 1 << index, union, open), accept)
        })
    }
    let is_open = |&index: &usize| (2..=size).contains(&sets[index].count_ones());
    grow(sets, size, (0, 0, (0..9).filter(is_open).map(|index| 1 << index).sum()), accept)
}

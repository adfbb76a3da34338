//! Hashes of the things on a board.
//!
//! Those of several things are added up, so that their order does not count. Only whether two hashes
//! are equal ever matters, and a chance collision would just pass over a good level.

use std::hash::{DefaultHasher, Hash, Hasher};

use slidegen_levels::board::{Cell, Piece};

pub(super) fn of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub(super) fn sum(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

/// That of a thing with this `hash` on `cell`. It is the finaliser of SplitMix64, which is several
/// times as fast as [`of`].
pub(super) fn placed(hash: u64, cell: Cell) -> u64 {
    let mut value = hash.wrapping_add(u64::from(cell.x) << 8 | u64::from(cell.y));
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

pub(super) fn of_cells(cells: impl Iterator<Item = Cell>) -> u64 {
    sum(cells.map(|cell| placed(0x9e37_79b9_7f4a_7c15, cell)))
}

/// It is the same for like pieces, wherever they stand.
pub(super) fn of_sort(piece: &Piece) -> u64 {
    let mut sort = piece.nameless();
    sort.corner = Cell::new(0, 0);
    of(sort)
}

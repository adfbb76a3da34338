//! The cells that a symmetry ties together.

use slidegen_levels::board::Cell;

use crate::layouts::Mirror;
use crate::{Size, Symmetry};

pub(super) const GRID: Size = Size { width: 9, height: 9 };

/// The cells of the grid, in the sets that `symmetry` takes to each other.
pub(super) fn sets(symmetry: Symmetry) -> Vec<Vec<Cell>> {
    Mirror::new(symmetry, GRID).sets(GRID)
}

/// Cells that are all given or all empty.
pub(super) type Group = Vec<usize>;

/// The 81 cells, in their groups.
pub(super) fn groups(symmetry: Symmetry) -> Vec<Group> {
    let indices =
        |set: Vec<_>| set.iter().map(|cell: &Cell| usize::from(cell.y * 9 + cell.x)).collect();
    sets(symmetry).into_iter().map(indices).collect()
}

/// The numbers of givens that its groups add up to, rising.
pub(super) fn given_counts(symmetry: Symmetry) -> Vec<usize> {
    let sums = groups(symmetry).iter().fold(1_u128, |sums, group| sums | sums << group.len());
    (0..=81).filter(|count| sums >> count & 1 == 1).collect()
}

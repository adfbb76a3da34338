//! The cells that a symmetry ties together.

use crate::Symmetry;

/// Cells that are all given or all empty.
pub(super) type Group = Vec<usize>;

/// The 81 cells, in their groups.
pub(super) fn groups(symmetry: Symmetry) -> Vec<Group> {
    let indices = |set: Vec<_>| {
        set.iter()
            .map(|cell: &slidegen_levels::board::Cell| usize::from(cell.y * 9 + cell.x))
            .collect()
    };
    symmetry.sets(9, 9).into_iter().map(indices).collect()
}

/// The numbers of givens that its groups add up to, rising.
pub(super) fn given_counts(symmetry: Symmetry) -> Vec<usize> {
    let sums = groups(symmetry).iter().fold(1_u128, |sums, group| sums | sums << group.len());
    (0..=81).filter(|count| sums >> count & 1 == 1).collect()
}

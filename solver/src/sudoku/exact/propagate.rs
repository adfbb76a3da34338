//! Constraint propagation: singles and locked candidates, for all digits at once.
//!
//! Within a band, a digit takes three *triads*, the three cells that a row and a box share: one in
//! each row and one in each box. So a triad survives only if the other two rows and boxes can still be
//! paired off, straight or crosswise. The same holds for the columns of a stack. Those two rules
//! include all hidden singles and locked candidates, and take only shifts and masks.

use super::candidates::{CELLS, GUARDS, ROW_STARTS};
use super::simd::Lanes;

/// Removes `candidates` until nothing changes. Returns false on a contradiction.
#[inline(always)]
pub(super) fn propagate<V: Lanes, const N: usize>(candidates: &mut [V; N]) -> bool {
    let every_cell = V::load(&[[CELLS, CELLS, CELLS, 0]; 4]);
    loop {
        let before = *candidates;
        let mut placed = *candidates;
        for (candidates, placed) in candidates.iter_mut().zip(&mut placed) {
            *candidates = *candidates & by_rows(*candidates) & by_columns(*candidates);
            *placed = alone_in_row(*candidates);
        }
        let (taken, clashes) = once_and_twice(&placed);
        for (candidates, placed) in candidates.iter_mut().zip(placed) {
            *candidates = candidates.without(taken) | placed;
        }
        let (marked, undecided) = once_and_twice(candidates);
        let mut changes = V::splat(0);
        for (candidates, before) in candidates.iter_mut().zip(before) {
            *candidates = claim_rows(*candidates, candidates.without(undecided));
            changes = changes | (*candidates ^ before);
        }
        if !(clashes | (marked ^ every_cell)).is_zero() {
            return false;
        }
        if changes.is_zero() {
            return true;
        }
    }
}

/// The cells whose triad along its row survives.
#[inline(always)]
fn by_rows<V: Lanes>(candidates: V) -> V {
    let firsts = V::splat(ROW_STARTS * 0b001_001_001);
    let triads = (candidates | candidates >> 1 | candidates >> 2) & firsts;
    let (next_box, last_box) =
        ((triads >> 3 | triads << 6) & firsts, (triads >> 6 | triads << 3) & firsts);
    let paired = next_row(next_box & next_row(last_box) | last_box & next_row(next_box)) & firsts;
    (paired << 3) - paired
}

#[inline(always)]
fn next_row<V: Lanes>(candidates: V) -> V {
    candidates >> 10 | candidates << 20
}

/// The cells whose triad along its column survives.
#[inline(always)]
fn by_columns<V: Lanes>(candidates: V) -> V {
    let triads = (candidates | candidates >> 10 | candidates >> 20) & V::splat(0x1ff);
    let next_column = triads >> 1 & V::splat(0o333) | triads << 2 & V::splat(0o444);
    let last_column = triads >> 2 & V::splat(0o111) | triads << 1 & V::splat(0o666);
    let paired =
        (next_column & last_column.next_band() | last_column & next_column.next_band()).next_band();
    paired | paired << 10 | paired << 20
}

/// All the cells of each row that has any of `candidates`, and `candidates` less the first in each row.
#[inline(always)]
fn rows_and_rest<V: Lanes>(candidates: V) -> (V, V) {
    let lowered = (candidates | V::splat(GUARDS)) - V::splat(ROW_STARTS);
    let guards = lowered & V::splat(GUARDS);
    (guards - (guards >> 9), candidates & lowered)
}

#[inline(always)]
fn alone_in_row<V: Lanes>(candidates: V) -> V {
    candidates.without(rows_and_rest(rows_and_rest(candidates).1).0)
}

/// Leaves only the first of `singles` in each row that has one. A second then has no digit left.
#[inline(always)]
fn claim_rows<V: Lanes>(candidates: V, singles: V) -> V {
    let (rows, rest) = rows_and_rest(singles);
    candidates.without(rows) | (singles ^ rest)
}

/// The cells that one digit or more has, and those that two or more have, in every digit's lanes.
#[inline(always)]
fn once_and_twice<V: Lanes, const N: usize>(candidates: &[V; N]) -> (V, V) {
    let (mut once, mut twice) = (candidates[0], V::splat(0));
    for &more in &candidates[1..] {
        (once, twice) = (once | more, twice | once & more);
    }
    for apart in [1, 2] {
        if apart < V::DIGITS {
            let more = once.other_digit(apart);
            (once, twice) = (once | more, twice | twice.other_digit(apart) | once & more);
        }
    }
    (once, twice)
}

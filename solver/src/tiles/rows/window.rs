//! Turning a few tiles into place within a few cells, by trying every way.

use super::working_board::WorkingBoard;

/// Brings each of `tiles` to its cell, moving nothing outside the `window` once the blank is in it.
/// They must be in the window, and able to get there.
pub(super) fn arrange<const N: usize>(
    working: &mut WorkingBoard,
    window: &[usize],
    tiles: &[(u16, usize); N],
) {
    let (start, goal) = (tiles.map(|(tile, _)| working.cell_of(tile)), tiles.map(|(_, home)| home));
    working.bring_blank(window[window.len() - 1], window, &start);
    // Each entry is the blank, the tiles' cells and the entry before. There are at most 120.
    let (mut found, mut index) = (vec![(working.cell_of(0), start, 0)], 0);
    while let (blank, cells, _) = found[index]
        && cells != goal
    {
        for from in working.grid.neighbours(blank).filter(|from| window.contains(from)) {
            let cells = cells.map(|cell| if cell == from { blank } else { cell });
            if !found.iter().any(|other| (other.0, other.1) == (from, cells)) {
                found.push((from, cells, index));
            }
        }
        index += 1;
    }
    let back = std::iter::successors(Some(index), |&index| Some(found[index].2));
    let way: Vec<usize> =
        back.take_while(|&index| index != 0).map(|index| found[index].0).collect();
    way.into_iter().rev().for_each(|cell| working.slide(cell));
}

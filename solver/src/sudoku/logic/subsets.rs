//! Naked and hidden subsets: some cells of a house that must take just as many digits.
//!
//! The pattern is those digits, those cells and the house.

use slidegen_levels::sudoku::House;

use super::Step;
use super::cells::{Cells, HOUSES, find_tight, first, is_single, members};
use super::pencil_marks::PencilMarks;

/// Cells that have only these digits, which can therefore be removed from the rest of the house.
pub(super) fn naked(pencil: &PencilMarks, size: u32) -> Option<Step> {
    open_houses(pencil, size).find_map(|(house, cells)| {
        find_tight(&cells.map(|cell| pencil.digits(cell)), size, &mut |places, digits| {
            let subset = members(places).map(|place| cells[place]).sum();
            let step = pencil.removal(digits, HOUSES[house] ^ subset)?;
            Some(step.because(digits, [subset, 0], [1 << house, 0]))
        })
    })
}

/// Digits that have only these cells, from which all other digits can therefore be removed.
pub(super) fn hidden(pencil: &PencilMarks, size: u32) -> Option<Step> {
    each_hidden(pencil, size, |_, digits, subset| pencil.removal(0x1ff ^ digits, subset))
}

/// A hidden subset that leaves another digit one place in its house.
pub(super) fn direct(pencil: &PencilMarks, size: u32) -> Option<Step> {
    each_hidden(pencil, size, |house, digits, subset| {
        members(0x1ff ^ digits).find_map(|digit| {
            let left = pencil.places[digit] & HOUSES[house] & !subset;
            is_single(left).then(|| Step::placing(first(left), digit))
        })
    })
}

/// The first step that `conclude` makes of a house, and the digits and cells of a hidden subset.
fn each_hidden(
    pencil: &PencilMarks,
    size: u32,
    conclude: impl Fn(usize, u16, Cells) -> Option<Step>,
) -> Option<Step> {
    open_houses(pencil, size).find_map(|(house, cells)| {
        let within = |places: Cells| {
            cells.iter().rfold(0, |all, cell| all << 1 | u16::from(places & cell != 0))
        };
        find_tight(&pencil.places.map(within), size, &mut |digits, places| {
            let subset = members(places).map(|place| cells[place]).sum();
            Some(conclude(house, digits, subset)?.because(digits, [subset, 0], [1 << house, 0]))
        })
    })
}

/// The houses with more empty cells than `size`, and their cells.
fn open_houses(pencil: &PencilMarks, size: u32) -> impl Iterator<Item = (usize, [Cells; 9])> {
    let open = (0..27).filter(move |&house| (pencil.empty & HOUSES[house]).count_ones() > size);
    open.map(|house| (house, House(house as u8).cells().map(|cell| 1 << cell.index())))
}

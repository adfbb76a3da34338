//! A digit with one place in a house, or a cell with one digit.

use std::ops::Range;

use super::Step;
use super::cells::{BOXES, Cells, HOUSES, first, is_single};
use super::pencil_marks::PencilMarks;

/// Its pattern is the house.
pub(super) fn last_cell(pencil: &PencilMarks) -> Option<Step> {
    let house = HOUSES.iter().position(|cells| is_single(cells & pencil.empty))?;
    hidden(pencil, house..house + 1)
}

/// Its pattern is the house.
pub(super) fn hidden(pencil: &PencilMarks, houses: Range<usize>) -> Option<Step> {
    { houses }.find_map(|house| {
        let places = pencil.places.map(|places| places & HOUSES[house]);
        let digit = places.into_iter().position(is_single)?;
        Some(Step::placing(first(places[digit]), digit).because(
            0,
            [HOUSES[house], 0],
            [1 << house, 0],
        ))
    })
}

pub(super) fn naked(pencil: &PencilMarks) -> Option<Step> {
    let cell = first(Some(pencil.by_count()[1]).filter(|&cells| cells != 0)?);
    Some(Step::placing(cell, first(pencil.digits(1 << cell))))
}

/// Places the hidden singles in boxes that one pass finds, until the `wanted` cells are filled. Says
/// whether there were any.
pub(super) fn fill_boxes(pencil: &mut PencilMarks, wanted: Cells) -> bool {
    let before = pencil.empty;
    for digit in 0..9 {
        for house in &HOUSES[BOXES] {
            let places = pencil.places[digit] & house;
            if is_single(places) {
                pencil.place(first(places), digit);
            }
        }
        if pencil.empty & wanted == 0 {
            break;
        }
    }
    pencil.empty != before
}

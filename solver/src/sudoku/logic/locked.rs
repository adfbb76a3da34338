//! Locked candidates: if a digit's places in one house all lie in a second, it can be removed from
//! the rest of the second.
//!
//! The pattern is those places, with the first house and the second. In a direct step, the second
//! group of cells is the box that is left with a single.

use std::ops::Range;

use super::Step;
use super::cells::{BOXES, Cells, HOUSES, first, houses_around, is_single};
use super::pencil_marks::PencilMarks;

pub(super) fn plain(pencil: &PencilMarks, houses: Range<usize>) -> Option<Step> {
    each(pencil, houses, |digit, house, other| {
        pencil.removal(1 << digit, HOUSES[other] & !HOUSES[house])
    })
}

/// Pointing that leaves the digit one place in another box. Claiming needs no direct form: where it
/// leaves a single in a line, the third box of the band points, and leaves the same single in a box.
pub(super) fn direct(pencil: &PencilMarks) -> Option<Step> {
    each(pencil, BOXES, |digit, house, other| {
        BOXES.filter(|&beside| beside != house).find_map(|beside| {
            let places: Cells = pencil.places[digit] & HOUSES[beside];
            let left = places & !HOUSES[other];
            (left != places && is_single(left))
                .then(|| Step::placing(first(left), digit).because(0, [0, HOUSES[beside]], [0; 2]))
        })
    })
}

/// The first step that `conclude` makes of a digit, a house and the other that holds its places.
fn each(
    pencil: &PencilMarks,
    houses: Range<usize>,
    conclude: impl Fn(usize, usize, usize) -> Option<Step>,
) -> Option<Step> {
    houses.flat_map(|house| (0..9).map(move |digit| (house, digit))).find_map(|(house, digit)| {
        let places = Some(pencil.places[digit] & HOUSES[house]).filter(|&it| it != 0)?;
        let other = houses_around(places).find(|&other| other != house)?;
        let step = conclude(digit, house, other)?;
        let cells = [places, step.cells[1]];
        Some(step.because(1 << digit, cells, [1 << house, 1 << other]))
    })
}

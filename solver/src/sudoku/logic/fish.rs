//! Fish: if a digit's places in some rows lie in as many columns, it can be removed from the rest
//! of those columns. The same holds with rows and columns swapped.
//!
//! The pattern is those places, with the first lines and the second.

use super::Step;
use super::cells::{COLUMNS, Cells, HOUSES, ROWS, find_tight, members};
use super::pencil_marks::PencilMarks;

pub(super) fn find(pencil: &PencilMarks, size: u32) -> Option<Step> {
    let union = |houses: u32| -> Cells { members(houses).map(|house| HOUSES[house]).sum() };
    (0..9).find_map(|digit| {
        let (mut rows, mut columns) = ([0; 9], [0; 9]);
        for cell in members(pencil.places[digit]) {
            rows[cell / 9] |= 1 << (cell % 9);
            columns[cell % 9] |= 1 << (cell / 9);
        }
        [(rows, ROWS, COLUMNS), (columns, COLUMNS, ROWS)].iter().find_map(
            |(lines, along, across)| {
                find_tight(lines, size, &mut |base, cover| {
                    let houses = [u32::from(base) << along.start, u32::from(cover) << across.start];
                    let [base, cover] = houses.map(union);
                    let step = pencil.removal(1 << digit, cover & !base)?;
                    Some(step.because(1 << digit, [pencil.places[digit] & base, 0], houses))
                })
            },
        )
    })
}

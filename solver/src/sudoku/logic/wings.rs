//! Wings: one of a few cells must take a certain digit, so it can be removed from every cell that
//! sees them all.

use super::Step;
use super::cells::{HOUSES, PEERS, members, seeing_all};
use super::pencil_marks::PencilMarks;

/// An xy-wing, whose pivot has two `marks`, or an xyz-wing, whose pivot has three.
///
/// The pattern is the pivot's digits, the pivot, and the cells of which one takes the digit.
pub(super) fn three_cells(pencil: &PencilMarks, marks: usize) -> Option<Step> {
    let by_count = pencil.by_count();
    members(by_count[marks]).find_map(|pivot| {
        let own = pencil.digits(1 << pivot);
        let pincers =
            members(by_count[2] & PEERS[pivot]).map(|cell| (cell, pencil.digits(1 << cell)));
        pincers.clone().find_map(|(one, ones)| {
            pincers.clone().take_while(|it| it.0 < one).find_map(|(other, others)| {
                let shared = ones & others;
                if shared.count_ones() != 1 || own & !shared != ones ^ others {
                    return None;
                }
                let holders = 1 << one | 1 << other | u128::from(own & shared != 0) << pivot;
                let step = pencil.removal(shared, seeing_all(holders))?;
                Some(step.because(own, [1 << pivot, holders], [0; 2]))
            })
        })
    })
}

/// A w-wing: two cells with the same two digits, which together see all of a house's places for one.
///
/// The pattern is that digit, the two cells, those places and the house.
pub(super) fn linked_pairs(pencil: &PencilMarks) -> Option<Step> {
    let pairs = members(pencil.by_count()[2]).map(|cell| (cell, pencil.digits(1 << cell)));
    pairs.clone().find_map(|(one, digits)| {
        let twins = pairs.clone().take_while(|it| it.0 < one).filter(|it| it.1 == digits);
        twins.flat_map(|(other, _)| members(digits).map(move |it| (other, it))).find_map(
            |(other, link)| {
                let (ends, seen) = (1 << one | 1 << other, PEERS[one] | PEERS[other]);
                let step = pencil.removal(digits ^ 1 << link, seeing_all(ends))?;
                let mut houses = HOUSES.iter().map(|cells| cells & pencil.places[link]).enumerate();
                let (house, places) =
                    houses.find(|&(_, it)| it != 0 && it & (!seen | ends) == 0)?;
                Some(step.because(1 << link, [ends, places], [1 << house, 0]))
            },
        )
    })
}

//! Unique rectangles and loops.
//!
//! Take a loop of empty cells that has two in each house that it touches, an odd number of steps
//! apart. If they all held the same two digits, those could swap, and the puzzle would have a second
//! answer. So one of the *roof* cells, those with further marks, must take one of those.
//!
//! The pattern is the two digits, the loop and its roof. A house in the first group locks a digit
//! into the roof, and one in the second holds a subset.

use super::Step;
use super::cells::{Cells, HOUSES, houses_around, houses_of, is_single, members, seeing_all};
use super::pencil_marks::PencilMarks;

/// Looks for the loops of two digits.
struct LoopFinder<'a> {
    pencil: &'a PencilMarks,
    digits: u16,
    /// The cells that have both digits, and those of them that have no more.
    both: Cells,
    floor: Cells,
    length: u32,
}

pub(super) fn find(pencil: &PencilMarks, length: u32) -> Option<Step> {
    let pairs = pencil.by_count()[2];
    members(pairs).find_map(|start| {
        let digits = pencil.digits(1 << start);
        let both = members(digits).fold(Cells::MAX, |both, digit| both & pencil.places[digit]);
        // A loop is traced from its first floor cell only.
        let both = both & !(pairs & ((1 << start) - 1));
        let finder = LoopFinder { pencil, digits, both, floor: both & pairs, length };
        (both.count_ones() >= length).then(|| finder.trace(start, 1 << start, [bits(start), 0]))?
    })
}

/// The houses of `cell`, as bits.
fn bits(cell: usize) -> u32 {
    houses_of(cell).into_iter().map(|house| 1 << house).sum()
}

impl LoopFinder<'_> {
    /// Goes on from `last`. The cells of `way` take the two digits in turn, and `touched` has the
    /// houses of those that take the same as `last`, and of the others.
    fn trace(&self, last: usize, way: Cells, touched: [u32; 2]) -> Option<Step> {
        if way.count_ones() == self.length {
            return (touched[0] == touched[1]).then(|| self.conclude(way))?;
        }
        let seen = members(bits(last) & !touched[1]).fold(0, |seen, house| seen | HOUSES[house]);
        members(self.both & seen & !way).filter(|&next| bits(next) & touched[1] == 0).find_map(
            |next| {
                let way = way | 1 << next;
                let roof = way & !self.floor;
                let is_usable = roof.count_ones() <= 2 || self.further(roof).count_ones() == 1;
                is_usable.then(|| self.trace(next, way, [touched[1] | bits(next), touched[0]]))?
            },
        )
    }

    fn further(&self, roof: Cells) -> u16 {
        self.pencil.digits(roof) & !self.digits
    }

    fn conclude(&self, way: Cells) -> Option<Step> {
        let Self { pencil, digits, .. } = *self;
        let roof = Some(way & !self.floor).filter(|&roof| roof != 0)?;
        let step = if is_single(roof) {
            pencil.removal(digits, roof)
        } else if self.further(roof).count_ones() == 1 {
            pencil.removal(self.further(roof), seeing_all(roof))
        } else {
            houses_around(roof)
                .find_map(|house| self.locked(roof, house).or_else(|| self.subset(roof, house)))
        }?;
        let houses = step.houses;
        Some(step.because(digits, [way, roof], houses))
    }

    /// Where one digit must be in the roof, the other cannot be.
    fn locked(&self, roof: Cells, house: usize) -> Option<Step> {
        let locked =
            members(self.digits).find(|&it| self.pencil.places[it] & HOUSES[house] == roof)?;
        let step = self.pencil.removal(self.digits ^ 1 << locked, roof)?;
        Some(Step { houses: [1 << house, 0], ..step })
    }

    /// The roof acts as one cell with its further marks, and may complete a subset with other cells.
    fn subset(&self, roof: Cells, house: usize) -> Option<Step> {
        let others = self.pencil.empty & HOUSES[house] & !roof;
        let smaller = |&partners: &Cells| Some(partners.checked_sub(1)? & others);
        std::iter::successors(Some(others), smaller).find_map(|partners| {
            let digits = self.further(roof) | self.pencil.digits(partners);
            let is_tight = partners != 0 && digits.count_ones() == partners.count_ones() + 1;
            let step = is_tight.then(|| self.pencil.removal(digits, others ^ partners))??;
            Some(Step { houses: [0, 1 << house], partners, ..step })
        })
    }
}

//! Pencil marks: the digits that each empty cell may still take.

use super::Step;
use super::cells::{Cells, PEERS, members};

#[derive(Clone, Copy)]
pub(super) struct PencilMarks {
    /// The empty cells that each digit may go in.
    pub places: [Cells; 9],
    pub empty: Cells,
}

impl PencilMarks {
    pub fn new(digits: &[u8; 81]) -> Self {
        let (mut seen, mut empty) = ([0; 10], 0);
        for (cell, &digit) in digits.iter().enumerate().rev() {
            seen[usize::from(digit)] |= PEERS[cell];
            empty = empty << 1 | Cells::from(digit == 0);
        }
        Self { places: std::array::from_fn(|digit| empty & !seen[digit + 1]), empty }
    }

    pub fn place(&mut self, cell: usize, digit: usize) {
        self.empty &= !(1 << cell);
        self.places[digit] &= !PEERS[cell];
        self.places.iter_mut().for_each(|places| *places &= self.empty);
    }

    pub fn apply(&mut self, step: &Step) {
        self.places.iter_mut().zip(step.removed).for_each(|(places, removed)| *places &= !removed);
        if let Some((cell, digit)) = step.placed {
            self.place(cell, digit);
        }
    }

    /// The digits that any of `cells` may take.
    pub fn digits(&self, cells: Cells) -> u16 {
        self.places.iter().rfold(0, |digits, places| digits << 1 | u16::from(places & cells != 0))
    }

    /// The cells that have 0, 1, 2 and 3 marks.
    pub fn by_count(&self) -> [Cells; 4] {
        let mut more_than = [0; 4];
        for places in self.places {
            let [none, one, two, three] = more_than;
            more_than =
                [none | places, one | none & places, two | one & places, three | two & places];
        }
        let [none, one, two, three] = more_than;
        [self.empty & !none, none & !one, one & !two, two & !three]
    }

    /// A step that takes these `digits` out of these `cells`, if that changes anything.
    pub fn removal(&self, digits: u16, cells: Cells) -> Option<Step> {
        members(digits).any(|digit| self.places[digit] & cells != 0).then(|| {
            let mut step = Step::EMPTY;
            members(digits).for_each(|digit| step.removed[digit] = self.places[digit] & cells);
            step
        })
    }
}

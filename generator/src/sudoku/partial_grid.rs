//! A puzzle in the making, which has one answer at every moment.

use slidegen_levels::Grade;
use slidegen_solver::sudoku::{hardest, has_answer_without, restores};

use super::groups::Group;
use crate::budget::Budget;

/// The work of asking whether easy steps refill a group, whether a cell could take another digit,
/// and what grade a puzzle has. These are rough, fixed prices, so that a faster solver changes no
/// level.
const REFILL_WORK: u64 = 40;
const UNIQUE_WORK: u64 = 80;
const GRADE_WORK: u64 = 1500;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PartialGrid<'a> {
    answer: &'a [u8; 81],
    pub digits: [u8; 81],
    pub givens: usize,
}

impl<'a> PartialGrid<'a> {
    pub fn full(answer: &'a [u8; 81]) -> Self {
        Self { answer, digits: *answer, givens: 81 }
    }

    pub fn has(&self, group: &Group) -> bool {
        self.digits[group[0]] != 0
    }

    /// With an empty `group` put back.
    pub fn with(mut self, group: &Group) -> Self {
        group.iter().for_each(|&cell| self.digits[cell] = self.answer[cell]);
        Self { givens: self.givens + group.len(), ..self }
    }

    /// Without a given `group`, if that leaves one answer.
    pub fn without(mut self, group: &Group, budget: &mut Budget) -> Option<Self> {
        let is_unique = group.iter().all(|&cell| {
            budget.spend(UNIQUE_WORK);
            self.digits[cell] = 0;
            !has_answer_without(&self.digits, cell, self.answer[cell])
        });
        is_unique.then_some(Self { givens: self.givens - group.len(), ..self })
    }

    /// Without a given `group`, if easy steps fill it again. An easy puzzle then stays easy, and
    /// since those steps never guess, it keeps to one answer.
    pub fn easily_without(mut self, group: &Group, budget: &mut Budget) -> Option<Self> {
        budget.spend(REFILL_WORK);
        group.iter().for_each(|&cell| self.digits[cell] = 0);
        restores(&self.digits, group, Grade::Easy)
            .then_some(Self { givens: self.givens - group.len(), ..self })
    }

    /// Its grade; `None` if that is above `ceiling`, which saves trying the harder techniques.
    pub fn grade(&self, ceiling: Grade, budget: &mut Budget) -> Option<Grade> {
        budget.spend(GRADE_WORK);
        let technique = hardest(&self.digits, ceiling.min(Grade::Hard));
        technique.map(|it| it.grade()).or((ceiling == Grade::Expert).then_some(Grade::Expert))
    }
}

//! Looking for a puzzle of one grade and number of givens.
//!
//! Givens leave a full grid in a random order, each unless the answer needs it. Where the result
//! has the right grade and too few givens, those that keep the grade go back. Where it has too
//! many, a few go back so that others can leave, and the search goes on from any puzzle that is no
//! worse. When that stops helping, it starts again from another grid.

use std::ops::RangeInclusive;

use slidegen_levels::Grade;

use super::grid;
use super::groups::Group;
use super::partial_grid::PartialGrid;
use crate::budget::Budget;
use crate::dice::Dice;

/// The tries without gain before a grid is given up. Few grids have a hard puzzle of many givens,
/// whereas most have one of few, which takes long to find. Both figures are estimates.
const MAX_STALLS_WITH_TOO_FEW: usize = 4;
const MAX_STALLS: usize = 600;
/// With this many givens to spare, a wrong grade is sooner mended by starting from the full grid.
/// An estimate.
const RESTART_MARGIN: usize = 4;

/// What one slot asks for.
pub(super) struct Demand {
    pub grade: Option<Grade>,
    pub givens: RangeInclusive<usize>,
    /// The number of givens to come as near to as is easy, without going over; 0 for few.
    pub aim: usize,
}

pub(super) struct Found {
    pub givens: [u8; 81],
    pub answer: [u8; 81],
    pub grade: Grade,
}

/// What keeps a puzzle from meeting the requirements, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    TooFew(usize),
    WrongGrade,
    TooMany(usize),
}

struct Search<'a, 'b> {
    required: &'a Demand,
    /// The groups that may come and go.
    groups: Vec<&'a Group>,
    dice: &'a mut Dice,
    budget: &'a mut Budget<'b>,
}

pub(super) fn find(
    required: &Demand,
    groups: &[Group],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Option<Found> {
    // Where the centre alone is a group of one, an exact count says whether it is given.
    let is_exact = required.givens.start() == required.givens.end();
    let has_lone_centre = groups.iter().filter(|group| group.len() == 1).count() == 1;
    let (settled, groups): (Vec<_>, _) =
        groups.iter().partition(|group| is_exact && has_lone_centre && group.len() == 1);
    let mut search = Search { required, groups, dice, budget };
    while search.budget.remains() {
        let answer = grid::filled(search.dice);
        let mut start = PartialGrid::full(&answer);
        if let Some(centre) = settled.first().filter(|_| required.aim.is_multiple_of(2)) {
            start = start.easily_without(centre, search.budget)?;
        }
        if let Some((puzzle, grade)) = search.improve(start) {
            return Some(Found { givens: puzzle.digits, answer, grade });
        }
    }
    None
}

impl Search<'_, '_> {
    /// Works on the grid of `start` for as long as that seems worth while.
    fn improve<'g>(&mut self, start: PartialGrid<'g>) -> Option<(PartialGrid<'g>, Grade)> {
        let (mut best, mut least, mut stalls) = (start, Flaw::TooMany(usize::MAX), 0);
        while self.budget.remains() {
            let (from, restored, max_stalls) = match least {
                Flaw::TooFew(_) => (best, stalls % 2, MAX_STALLS_WITH_TOO_FEW),
                Flaw::WrongGrade if best.givens + RESTART_MARGIN <= *self.required.givens.end() => {
                    (start, 0, MAX_STALLS)
                }
                _ => (best, self.dice.between(1, 3), MAX_STALLS),
            };
            if stalls == max_stalls {
                break;
            }
            stalls += 1;
            let mut puzzle = self.thinned(from, restored);
            if puzzle == best && puzzle != start {
                continue;
            }
            match self.finish(&mut puzzle) {
                Ok(grade) => return Some((puzzle, grade)),
                Err(flaw) if flaw < least => (best, least, stalls) = (puzzle, flaw, 0),
                Err(flaw) if flaw == least => best = puzzle,
                Err(_) => {}
            }
        }
        None
    }

    /// Puts back this many `restored` groups, then takes away all that can go, those last.
    fn thinned<'g>(&mut self, mut puzzle: PartialGrid<'g>, restored: usize) -> PartialGrid<'g> {
        self.dice.shuffle(&mut self.groups);
        let (mut given, empty): (Vec<&Group>, Vec<_>) =
            self.groups.iter().partition(|group| puzzle.has(group));
        for group in empty.into_iter().take(restored) {
            puzzle = puzzle.with(group);
            given.push(group);
        }
        // The higher grades hardly occur until no more can go.
        let is_easy = self.required.grade == Some(Grade::Easy);
        let floor = if is_easy || self.required.grade.is_none() { self.required.aim } else { 0 };
        for group in given {
            if puzzle.givens >= floor + group.len() {
                let thinner =
                    if is_easy { PartialGrid::easily_without } else { PartialGrid::without };
                puzzle = thinner(puzzle, group, self.budget).unwrap_or(puzzle);
            }
        }
        puzzle
    }

    /// Brings a puzzle of the right grade up to its number of givens, and gives the grade.
    fn finish(&mut self, puzzle: &mut PartialGrid) -> Result<Grade, Flaw> {
        let Demand { grade: wanted, ref givens, aim } = *self.required;
        if puzzle.givens > *givens.end() {
            return Err(Flaw::TooMany(puzzle.givens - givens.end()));
        }
        let grade = match wanted {
            Some(Grade::Easy) => Some(Grade::Easy),
            Some(grade) => puzzle.grade(grade, self.budget).filter(|&it| it == grade),
            None => puzzle.grade(Grade::Expert, self.budget),
        };
        let grade = grade.ok_or(Flaw::WrongGrade)?;
        self.dice.shuffle(&mut self.groups);
        for group in &self.groups {
            if !puzzle.has(group) && puzzle.givens + group.len() <= aim {
                let fuller = puzzle.with(group);
                if fuller.grade(grade, self.budget) == Some(grade) {
                    *puzzle = fuller;
                }
            }
        }
        match givens.start().saturating_sub(puzzle.givens) {
            0 => Ok(grade),
            lacking => Err(Flaw::TooFew(lacking)),
        }
    }
}

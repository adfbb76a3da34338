//! A chapter of Sudoku.

use slidegen_levels::sudoku::Board;
use slidegen_levels::{Grade, Level, Solution};

use super::fingerprint::USUAL_REPEATS;
use super::groups::{Group, given_counts, groups};
use super::search::{self, Demand, Found};
use crate::Symmetry;
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::maker::{Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::recipe::{PlayingOrder, Span, require};
use crate::{RecipeError, Settings, Standard};

/// No Sudoku with fewer givens has just one answer.
const MIN_GIVENS: usize = 17;
/// If a request for more givens than this fails, the advice is to ask for fewer, and else for more.
const MANY_GIVENS: usize = 36;

pub(crate) struct SudokuMaker {
    standard: Standard,
    grade: Option<Grade>,
    grades: Option<PlayingOrder<Grade>>,
    givens: Option<Span>,
    /// The numbers of givens that are asked for and possible, rising.
    counts: Vec<usize>,
    symmetry: Symmetry,
    groups: Vec<Group>,
    count: usize,
    effort: u64,
}

impl SudokuMaker {
    pub fn new(settings: &Settings, count: usize, effort: u64) -> Result<Self, RecipeError> {
        let (grade, givens) = (settings.grade, settings.givens);
        let symmetry = settings.symmetry.unwrap_or_default();
        let listed = settings.grades.as_ref();
        let grades = listed.map(|list| PlayingOrder::new(list.iter().copied().cycle().take(count)));
        let hardest = grade.or(grades.as_ref().map(|plan| plan.difficulty(count - 1)));
        let counts = counts(givens.unwrap_or(Span::new(0, None)), hardest, symmetry)?;
        let standard = Standard::of(settings, Standard::unused_bands(), USUAL_REPEATS);
        let groups = groups(symmetry);
        Ok(Self { standard, grade, grades, givens, counts, symmetry, groups, count, effort })
    }

    /// With neither a grade nor givens, each grade has a quarter of the slots.
    fn grade(&self, slot: usize) -> Option<Grade> {
        let step = match self.count {
            2 | 3 => slot * 3 / (self.count - 1),
            count => slot * 4 / count,
        };
        let listed = self.grades.as_ref().map(|plan| plan.difficulty(slot));
        self.grade.or(listed).or(self.givens.is_none().then_some(Grade::ALL[step]))
    }
}

/// The numbers of givens in `span` that a puzzle of this grade and symmetry can have.
fn counts(span: Span, grade: Option<Grade>, symmetry: Symmetry) -> Result<Vec<usize>, RecipeError> {
    let (low, high) = (span.low() as usize, span.high().map_or(usize::MAX, |high| high as usize));
    require!(
        high >= MIN_GIVENS,
        "givens is {span}, but no Sudoku with fewer than {MIN_GIVENS} has just one answer; 24 to \
         40 are usual"
    );
    require!(
        low < 81,
        "givens is {span}, which leaves none of the 81 cells to fill; use at most 80"
    );
    let (name, most) = match grade {
        None | Some(Grade::Easy) => (Grade::Easy, 80),
        Some(grade @ Grade::Medium) => (grade, 72),
        Some(grade @ Grade::Hard) => (grade, 69),
        Some(grade) => (grade, 66),
    };
    require!(
        low <= most,
        "givens is {span}, which leaves too few empty cells for {name} reasoning; use at most \
         {most}, or a lower grade"
    );
    let mut counts = given_counts(symmetry);
    counts.retain(|count| (MIN_GIVENS..=most).contains(count));
    let (below, above) =
        (counts.iter().rfind(|&&it| it < low), counts.iter().find(|&&it| it > high));
    let nearest: Vec<String> = below.into_iter().chain(above).map(usize::to_string).collect();
    counts.retain(|count| (low..=high).contains(count));
    require!(
        !counts.is_empty(),
        "givens is {span}, but with the symmetry {symmetry} they come in fours, apart from the \
         centre; use {}, or another symmetry",
        nearest.join(" or ")
    );
    Ok(counts)
}

impl Maker for SudokuMaker {
    fn standard(&self) -> Standard {
        self.standard
    }

    /// A couple of seconds' worth.
    fn allowance(&self) -> u64 {
        self.effort * 50_000_000
    }

    /// The givens and the answer.
    fn level_bytes(&self) -> u64 {
        2 * 81
    }

    fn memory(&self) -> ChapterMemory {
        ChapterMemory { search: 1_000_000, ..ChapterMemory::default() }
    }

    fn find(&self, slot_round: SlotRound, budget: &mut Budget) -> Option<Level> {
        let SlotRound { slot, mut dice, .. } = slot_round;
        let aim = if self.givens.is_some() { *dice.pick(&self.counts)? } else { 0 };
        let givens = self.counts[0]..=*self.counts.last()?;
        let required = Demand { grade: self.grade(slot), givens, aim };
        let Found { givens, answer, grade } =
            search::find(&required, &self.groups, &mut dice, budget)?;
        let board = |digits| Board::new(digits).expect("a generated grid keeps the plain rules");
        let mut level = Level::from(board(givens));
        (level.solution, level.grade) = (Some(Solution::Sudoku(board(answer))), Some(grade));
        Some(level)
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.grade(slot).map_or(0, |grade| grade as u32)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        self.grades.as_ref().map(|plan| plan.place(slot))
    }

    /// By grade, and within a grade from many givens to few.
    fn rank(&self, level: &Level) -> u32 {
        let empty = level.puzzle.sudoku().map_or(0, |givens| 81 - givens.filled() as u32);
        level.grade.map_or(0, |grade| grade as u32) * 81 + empty
    }

    fn describe(&self, empty: &[usize]) -> String {
        let (first, last) = (empty[0], empty[empty.len() - 1]);
        let givens = self.givens.map(|span| format!(" with {span} givens"));
        let grade = self.grade(first).filter(|&grade| Some(grade) == self.grade(last));
        let grade = grade.map(|grade| format!(" at grade {grade}"));
        format!("9x9{}{}", givens.unwrap_or_default(), grade.unwrap_or_default())
    }

    fn advise(&self, _: usize, _: usize, miss: Miss) -> Advice {
        let (cause, change) = match self.counts[0] > MANY_GIVENS {
            true => ("no puzzle so hard was found with so many givens", "fewer givens"),
            false => ("no puzzle with so few givens was found that has one answer", "more givens"),
        };
        let remedies = [
            self.givens.map(|_| ("givens", change)),
            (self.symmetry != Symmetry::None).then_some(("symmetry", "the symmetry none")),
            self.grade.map(|_| ("grade", "another grade")),
            self.grades.as_ref().map(|_| ("grades", "other grades")),
            Some(("effort", "more effort")),
        ];
        let cause = if miss == Miss::OnlyRepeats { Advice::ONLY_REPEATS } else { cause };
        Advice::new(cause, remedies.into_iter().flatten().collect())
    }
}

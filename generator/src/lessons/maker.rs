//! Finding the lessons of a chapter.

use slidegen_levels::{Level, Solution};

use super::Syllabus;
use super::evidence::Evidence;
use super::idea::Idea;
use super::lesson::{Form, Lesson};
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::maker::{Maker, SlotRound};
use crate::memory::ChapterMemory;
use crate::operations::BatchCache;
use crate::{Settings, Standard, kinds};

/// The most steps by which a chapter's lessons rise, however many they are.
const MOST_STEPS: usize = 4;
/// The work for finding one level of a form. Where that is not enough, the form is likely to have
/// none.
const WORK_A_TRY: u64 = 300_000;
/// What a try costs beside its searches.
const WORK_TO_START: u64 = 2000;
/// A form is left after so many tries, after so many that find no level, or after so much work.
const TRIES_A_FORM: usize = 60;
const MISSES_A_FORM: usize = 2;
const WORK_A_FORM: u64 = 4 * WORK_A_TRY;
/// After so many forms, a level that teaches the idea will do even if it is not well made.
const STRICT_FORMS: usize = 4;
/// The work for one lesson, for each unit of effort. It is enough to go through all its forms.
const WORK_A_LESSON: u64 = 40_000_000;
/// After each so many repeats, a lesson passes over one more of its forms, which has run out.
const REPEATS_A_FORM: usize = 4;

pub(crate) struct LessonMaker {
    chapter: Settings,
    ideas: Vec<Idea>,
    /// How many the chapter asks for, even if its count leaves room for fewer.
    lessons: usize,
    standard: Standard,
}

impl LessonMaker {
    /// For a `chapter` with this `standard`, which comes after those of the `syllabus`.
    pub fn new(chapter: &Settings, standard: Standard, syllabus: &mut Syllabus) -> Self {
        let lessons = chapter.lessons.unwrap_or(0);
        Self { chapter: chapter.clone(), ideas: syllabus.ideas(chapter), lessons, standard }
    }

    /// The ideas take turns, and each time round they are a step harder.
    fn lesson(&self, slot: usize) -> Lesson<'_> {
        let (chapter, ideas) = (&self.chapter, &self.ideas[..]);
        let (turn, turns) = (slot / ideas.len(), self.lessons.div_ceil(ideas.len()));
        let step = turn * MOST_STEPS / turns.max(MOST_STEPS);
        Lesson { chapter, ideas, idea: &ideas[slot % ideas.len()], step: step as u32 }
    }
}

impl Lesson<'_> {
    /// Looks for a well-made level of this `form` that teaches the idea. The first that only teaches
    /// it is kept in `reserve`.
    fn find(
        &self,
        form: Form,
        round: &mut SlotRound,
        reserve: &mut Option<Level>,
        budget: &mut Budget,
    ) -> Option<Level> {
        let (mut misses, end) = (0, budget.spent() + WORK_A_FORM);
        for _ in 0..TRIES_A_FORM {
            if misses == MISSES_A_FORM || budget.spent() >= end || !budget.remains() {
                break;
            }
            let level = any_level(&self.settings(form, &mut round.dice), round, budget);
            let board = level.as_ref().and_then(|it| it.puzzle.board());
            let solution = level.as_ref().and_then(|it| it.solution.as_ref());
            let Some((board, solution)) = board.zip(solution.and_then(Solution::moves)) else {
                misses += 1;
                continue;
            };
            let mut evidence = Evidence { board, solution, budget };
            if evidence.teaches(self.idea) {
                if evidence.is_well_made() {
                    return level;
                }
                *reserve = reserve.take().or(level);
            }
        }
        None
    }
}

/// A level of these `settings`, if they make sense and one is soon found.
fn any_level(settings: &Settings, round: &mut SlotRound, budget: &mut Budget) -> Option<Level> {
    budget.spend(WORK_TO_START);
    let maker =
        kinds::of(settings.kind()).maker(settings, 1, 1, &mut BatchCache::default()).ok()?;
    let (seed, round) = (round.dice.bits().to_string(), round.round);
    let streams = |slot, round| Dice::new(&seed, [0, 0, slot, round]);
    let mut own = Budget::new(WORK_A_TRY, budget.stop());
    let level =
        SlotRound { slot: 0, round, dice: streams(0, 0), streams: &streams }.run(&*maker, &mut own);
    budget.spend(own.spent());
    level
}

impl Maker for LessonMaker {
    fn standard(&self) -> Standard {
        self.standard
    }

    fn allowance(&self) -> u64 {
        WORK_A_LESSON * u64::from(self.chapter.effort.unwrap_or(1))
    }

    /// A lesson is counted as one of its chapter's other levels, none of which is smaller.
    fn level_bytes(&self) -> u64 {
        0
    }

    fn memory(&self) -> ChapterMemory {
        ChapterMemory::default()
    }

    fn find(&self, mut round: SlotRound, budget: &mut Budget) -> Option<Level> {
        let (lesson, mut reserve) = (self.lesson(round.slot), None);
        let forms = lesson.forms();
        let forms = forms.iter().cycle().skip(round.round / REPEATS_A_FORM % forms.len());
        for (tried, &form) in forms.enumerate() {
            if !budget.remains() || tried >= STRICT_FORMS && reserve.is_some() {
                break;
            } else if let Some(level) = lesson.find(form, &mut round, &mut reserve, budget) {
                return Some(level);
            }
        }
        reserve
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.lesson(slot).step + (slot % self.ideas.len() * MOST_STEPS) as u32
    }

    fn place(&self, _: usize) -> Option<usize> {
        None
    }

    fn describe(&self, empty: &[usize]) -> String {
        let is_missed = |idea: &&Idea| empty.iter().any(|&it| self.lesson(it).idea == *idea);
        let ideas = Vec::from_iter(self.ideas.iter().filter(is_missed).map(Idea::to_string));
        let chapter = self.chapter.name.as_ref().map(|name| format!(" in {name:?}"));
        let (ideas, chapter) = (ideas.join(" and "), chapter.unwrap_or_default());
        format!("a small board, for lessons about {ideas}{chapter},")
    }

    fn advise(&self, _: usize, _: usize, miss: Miss) -> Advice {
        let cause = match miss {
            Miss::OnlyRepeats => Advice::ONLY_REPEATS,
            _ => "no small level was found in which that matters",
        };
        let remedies =
            [("lessons", "fewer lessons"), ("size", "a larger size"), ("effort", "more effort")];
        Advice::new(cause, remedies.into())
    }
}

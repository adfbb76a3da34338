//! The levels of a chapter that come after its lessons.

use slidegen_levels::Level;

use crate::Standard;
use crate::advice::{Advice, Miss};
use crate::budget::Budget;
use crate::maker::{IdleKey, Maker, SlotRound};
use crate::memory::ChapterMemory;

/// A `maker` whose slots and places follow those of so many `lessons`.
pub(crate) struct AfterLessons {
    pub lessons: usize,
    pub maker: Box<dyn Maker>,
}

impl Maker for AfterLessons {
    fn standard(&self) -> Standard {
        self.maker.standard()
    }

    fn allowance(&self) -> u64 {
        self.maker.allowance()
    }

    fn level_bytes(&self) -> u64 {
        self.maker.level_bytes()
    }

    fn memory(&self) -> ChapterMemory {
        self.maker.memory()
    }

    fn find(&self, round: SlotRound, budget: &mut Budget) -> Option<Level> {
        self.maker.find(SlotRound { slot: round.slot - self.lessons, ..round }, budget)
    }

    fn difficulty(&self, slot: usize) -> u32 {
        self.maker.difficulty(slot - self.lessons)
    }

    fn place(&self, slot: usize) -> Option<usize> {
        Some(self.lessons + self.maker.place(slot - self.lessons)?)
    }

    fn rank(&self, level: &Level) -> u32 {
        self.maker.rank(level)
    }

    fn release(&self) {
        self.maker.release();
    }

    fn idle_keys(&self) -> Vec<IdleKey> {
        self.maker.idle_keys()
    }

    fn describe(&self, empty: &[usize]) -> String {
        self.maker.describe(&Vec::from_iter(empty.iter().map(|slot| slot - self.lessons)))
    }

    fn advise(&self, first: usize, last: usize, miss: Miss) -> Advice {
        self.maker.advise(first - self.lessons, last - self.lessons, miss)
    }
}

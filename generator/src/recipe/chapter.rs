//! A run of levels with one set of settings, checked and complete.

use std::ops::Range;

use super::error::require;
use super::{RecipeError, Settings, Topic};
use crate::lessons::{AfterLessons, LessonMaker, Syllabus};
use crate::maker::Maker;
use crate::mixed;
use crate::operations::BatchCache;
use crate::rounds::reserve;

/// The most levels in a pack that slidegen makes.
pub const MAX_LEVELS: usize = 200_000;

pub(crate) struct CheckedChapter {
    pub count: usize,
    /// How many of its slots, from the first, are lessons.
    pub lessons: usize,
    lesson_maker: Option<LessonMaker>,
    /// That of the other slots.
    pub maker: Box<dyn Maker>,
    /// Its [`reserve`].
    pub reserve: u64,
}

impl CheckedChapter {
    /// Checks settings that already lie over their preset, and come after those of the `syllabus`.
    pub fn new(
        settings: &Settings,
        syllabus: &mut Syllabus,
        cache: &mut BatchCache,
    ) -> Result<Self, RecipeError> {
        settings.refuse_foreign_keys()?;
        let count = settings.count.unwrap_or(1);
        require!(
            (1..=MAX_LEVELS).contains(&count),
            "count is {count}, but must be from 1 to {MAX_LEVELS}"
        );
        let effort = settings.effort.unwrap_or(1);
        require!((1..=10_000).contains(&effort), "effort is {effort}, but must be from 1 to 10000");
        settings.check_pacing(count)?;
        let lessons = settings.lesson_count();
        // The other keys are checked even where a low count leaves only lessons.
        let mut maker = mixed::maker(settings, (count - lessons).max(1), effort.into(), cache)?;
        let mut lesson_maker = None;
        if lessons > 0 {
            lesson_maker = Some(LessonMaker::new(settings, maker.standard(), syllabus));
            maker = Box::new(AfterLessons { lessons, maker });
        }
        let reserve = reserve(count, effort.into(), maker.allowance());
        Ok(Self { count, lessons, lesson_maker, maker, reserve })
    }

    /// The slots of its lessons, and those of its other levels.
    pub fn parts(&self) -> impl Iterator<Item = Range<usize>> {
        [0..self.lessons, self.lessons..self.count].into_iter().filter(|it| !it.is_empty())
    }

    pub fn maker_of(&self, slot: usize) -> &dyn Maker {
        match &self.lesson_maker {
            Some(maker) if slot < self.lessons => maker,
            _ => &*self.maker,
        }
    }
}

impl Settings {
    /// How many of this chapter's levels are lessons.
    pub(crate) fn lesson_count(&self) -> usize {
        self.lessons.unwrap_or(0).min(self.count.unwrap_or(1))
    }

    /// Checks the keys that say how hard the levels of any kind are, and where they go.
    pub(crate) fn check_pacing(&self, count: usize) -> Result<(), RecipeError> {
        let given = self.given_keys().filter(|key| key.topic == Topic::Difficulty);
        let given = Vec::from_iter(given.map(|key| key.name));
        require!(given.len() <= 1, "give only one of {}", given.join(" and "));
        let lengths = [
            ("pars", self.pars.as_ref().map(Vec::len)),
            ("rhythm", self.rhythm.as_ref().map(Vec::len)),
            ("grades", self.grades.as_ref().map(Vec::len)),
        ];
        for (key, length) in lengths {
            require!(length != Some(0), "{key} is empty; list one or more, or leave the key out");
        }
        require!(
            self.first_date.is_none_or(|first| first.plus_days(count as i64 - 1).is_some()),
            "its dates would run past the year 9999; give an earlier first_date"
        );
        require!(
            self.name.as_ref().is_none_or(|name| !name.trim().is_empty()),
            "a chapter's name is empty; give one, or leave the key out"
        );
        require!(
            self.extra.is_none() || self.name.is_some(),
            "a chapter with an extra needs a name, under which the pack lists it; for the data of \
             its levels, use level_extra"
        );
        Ok(())
    }
}

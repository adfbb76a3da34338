//! Gathers levels, faults and warnings as a reader meets them.

use super::{InvalidLevel, InvalidLevels, ReadError, Reading};
use crate::sorting::Arrange;
use crate::{Level, LevelLabel, Pack};

/// Past this many different warnings, the rest are only counted.
const MAX_WARNINGS: usize = 20;

/// The most levels in one input.
pub const MAX_LEVELS: usize = 1_000_000;

pub(super) fn check_count(levels: usize) -> Result<(), ReadError> {
    if levels <= MAX_LEVELS {
        return Ok(());
    }
    Err(ReadError::Unreadable(format!("it has more than {MAX_LEVELS} levels, the limit; split it")))
}

/// A warning is given once, however many levels earn it.
struct Warning {
    text: String,
    first: Option<LevelLabel>,
    other_levels: usize,
}

#[derive(Default)]
pub(super) struct Tally {
    valid: Vec<Level>,
    faults: Vec<InvalidLevel>,
    warnings: Vec<Warning>,
    unlisted_warnings: usize,
}

impl Tally {
    /// The number, from 1, of the level that comes next.
    fn number(&self) -> usize {
        self.valid.len() + self.faults.len() + 1
    }

    /// Prepares for this many more levels, unless they are too many.
    pub fn make_room(&mut self, levels: usize) -> Result<(), ReadError> {
        check_count(self.number() - 1 + levels)?;
        self.valid.reserve(levels);
        Ok(())
    }

    pub fn accept(&mut self, level: Level, mut warnings: Vec<String>) {
        warnings.arrange();
        warnings.dedup();
        self.unlisted_warnings += warnings.len().saturating_sub(MAX_WARNINGS);
        for text in warnings.into_iter().take(MAX_WARNINGS) {
            self.warn(text, Some(level.label(self.number())));
        }
        self.valid.push(level);
    }

    /// Records an invalid level, with its name or id if that much could be read.
    pub fn reject(&mut self, title: Option<String>, cause: String) {
        self.faults.push(InvalidLevel { level: LevelLabel::new(self.number(), title), cause });
    }

    /// Warns of something in `level`, or else in the pack itself.
    pub fn warn(&mut self, text: String, level: Option<LevelLabel>) {
        let same = |it: &&mut Warning| it.text == text && it.first.is_some() == level.is_some();
        if let Some(known) = self.warnings.iter_mut().find(same) {
            known.other_levels += 1;
        } else if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(Warning { text, first: level, other_levels: 0 });
        } else {
            self.unlisted_warnings += 1;
        }
    }

    /// Puts the levels into `pack`, if all were valid.
    pub fn finish(self, pack: Pack) -> Result<Reading, ReadError> {
        let mut warnings: Vec<String> = self.warnings.into_iter().map(Warning::sentence).collect();
        if self.unlisted_warnings > 0 {
            warnings.push(format!("warnings not shown: {}", self.unlisted_warnings));
        }
        if self.faults.is_empty() {
            return Ok(Reading { pack: Pack { levels: self.valid, ..pack }, warnings });
        }
        let mut invalid = self.faults.iter().map(|fault| fault.level.number).peekable();
        let numbers = (1..).filter(|number| invalid.next_if_eq(number).is_none());
        let valid = numbers.zip(self.valid).collect();
        Err(ReadError::Invalid(InvalidLevels { faults: self.faults, valid, warnings }))
    }
}

impl Warning {
    fn sentence(self) -> String {
        let Self { text, first, other_levels } = self;
        match (first, other_levels) {
            (None, _) => text,
            (Some(level), 0) => format!("{level}: {text}"),
            (Some(level), others) => format!("{level} and {others} more: {text}"),
        }
    }
}

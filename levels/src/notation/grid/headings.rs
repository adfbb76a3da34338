//! Finds the keys that may be meant for more pictures than their own.
//!
//! A key is for one picture. But one at the top of a file reads like a heading, and so does `kind`
//! anywhere. Where it would change a later level, nobody can know which was meant.

use super::entry::Entry;
use super::frame::Frame;
use crate::Puzzle;
use crate::notation::lines::excerpt;

/// The keys that choose among rules, and so could hold for many levels.
const CHOICES: [&str; 4] = ["metric", "motion", "edge", "target"];

/// The keys that may head the frames still to be read.
pub(super) struct Headings<'a> {
    kind: Option<Entry<'a>>,
    choices: Vec<Entry<'a>>,
}

/// The entry for `key` in the first of several `frames`, if no other has one.
pub(super) fn only_at_top<'a>(frames: &[Frame<'a>], key: &str) -> Option<Entry<'a>> {
    let (first, rest) = frames.split_first()?;
    let is_alone = !rest.is_empty() && rest.iter().all(|frame| frame.get(key).is_none());
    first.get(key).copied().filter(|_| is_alone && !first.is_written_out())
}

impl<'a> Headings<'a> {
    pub fn of(frames: &[Frame<'a>]) -> Self {
        let choices = CHOICES.iter().filter_map(|key| only_at_top(frames, key));
        Self { kind: None, choices: choices.collect() }
    }

    /// Refuses the next `frame` if a key above it would make it another puzzle.
    pub fn check(
        &mut self,
        frame: &Frame<'a>,
        read: impl Fn(&Frame) -> Result<Puzzle, String>,
    ) -> Result<(), String> {
        self.kind = frame.get("kind").copied().or(self.kind);
        let mut lacking =
            self.kind.iter().chain(&self.choices).filter(|it| frame.get(it.key).is_none());
        let changes_it = |entry: &&Entry<'a>| {
            let mut headed = frame.clone();
            headed.entries.push(**entry);
            read(&headed).is_ok_and(|puzzle| read(frame) != Ok(puzzle))
        };
        match (frame.is_written_out(), frame.rows.first()) {
            (false, Some(top)) => lacking.find(changes_it).map_or(Ok(()), |entry| {
                Err(top.fault(format_args!(
                    "does {} on line {} hold for this picture too? Give each picture its own `{}`",
                    excerpt(entry.line.text),
                    entry.line.number,
                    entry.key.to_lowercase(),
                )))
            }),
            _ => Ok(()),
        }
    }
}

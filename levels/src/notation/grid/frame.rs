//! Parts a file into levels, each some `key: value` lines and the rows of a picture.
//!
//! Nothing here knows what a cell means. A line with a colon is a key or a note. The other lines come
//! in paragraphs, and [`super::prose`] tells the titles and comments among them from rows.

use super::entry::Entry;
use super::prose;
use crate::Kind;
use crate::layout::Layout;
use crate::notation::lines::{self, Line};
use crate::notation::tally::check_count;
use crate::notation::{ReadError, sudoku, tiles};
use crate::tiles::MAX_SIDE;

/// The lines of one level.
#[derive(Clone, Default)]
pub(super) struct Frame<'a> {
    pub entries: Vec<Entry<'a>>,
    pub rows: Vec<Line<'a>>,
    /// What the picture shows, if a legend has read that already.
    pub drawn: Option<&'a Layout>,
    /// A line that could as well be a title as a row.
    pub doubt: Option<Line<'a>>,
    /// Whether more rows may follow after a blank line, as in a file that is double-spaced.
    is_open: bool,
}

impl<'a> Frame<'a> {
    pub fn get(&self, key: &str) -> Option<&Entry<'a>> {
        // No level has so many keys, and a file that is all keys must not be searched for each.
        self.entries.iter().take(1024).find(|entry| entry.is(key))
    }

    /// Whether it has the keys with which slidegen begins every level that it writes. Such a level
    /// leaves nothing unsaid.
    pub fn is_written_out(&self) -> bool {
        let has = |key| self.get(key).is_some();
        has("id") && has("size") && (has("kind") || has("ruby"))
    }

    fn is_sudoku(&self) -> bool {
        self.get("kind").is_some_and(|entry| entry.word() == Ok(Kind::Sudoku))
    }

    /// Whether the picture is numbers, with nothing to suggest a ruby or its goal.
    pub fn pictures_tiles(&self) -> bool {
        let rows = || self.rows.iter().take(MAX_SIDE.into()).map(|row| row.text);
        self.get("ruby").is_none()
            && !rows().any(|row| row.contains(['R', '*']))
            && 2 * rows().filter(|row| tiles::is_row(row)).count() > rows().count()
    }

    /// How many more rows the level's `size` or kind calls for.
    fn missing_rows(&self) -> Option<usize> {
        if self.is_sudoku() {
            return Some(sudoku::missing_rows(&self.rows));
        }
        let [_, height]: [usize; 2] = self.get("size")?.numbers()?;
        Some(height.saturating_sub(self.rows.len()))
    }

    fn has_goal(&self) -> bool {
        self.get("goals").is_some()
            || self.rows.iter().take(1024).any(|row| row.text.contains('*'))
            || self.pictures_tiles()
            || self.is_sudoku()
            || self.get("doors").is_some()
            || self.get("holes").is_some()
    }

    fn repeats_any(&self, entries: &[Entry]) -> bool {
        entries.iter().any(|entry| self.get(entry.key).is_some())
    }
}

/// The levels of `text`, and its lines that are neither rows nor keys. `key` reads a line that is one.
pub(super) fn frames<'a>(
    text: &'a str,
    key: impl Fn(Line<'a>) -> Option<Entry<'a>>,
) -> Result<(Vec<Frame<'a>>, Vec<Line<'a>>), ReadError> {
    let (mut frames, mut skipped) = (Frames(Vec::new()), Vec::new());
    let (mut entries, mut rows) = (Vec::new(), Vec::new());
    let mut follows_rows = false;
    let mut lines = lines::all(text).chain([Line { number: 0, text: "" }]);
    while let Some(line) = lines.next() {
        check_count(frames.0.len())?;
        let short = prose::short_form(line);
        let entry = key(line).filter(|_| short.is_none());
        if entry.is_none() && short.is_none() && Entry::of(line).is_some() {
            skipped.push(line);
            continue;
        }
        let is_row = entry.is_none() && short.is_none() && !line.text.is_empty();
        if !is_row && !rows.is_empty() {
            let next = lines.clone().find(|line| !line.text.is_empty());
            follows_rows = frames.add_rows(std::mem::take(&mut rows), next, &mut skipped);
        }
        if entry.is_none() && !entries.is_empty() {
            frames.add_entries(std::mem::take(&mut entries), follows_rows && !is_row);
        }
        follows_rows &= entry.is_some();
        entries.extend(entry);
        rows.extend(is_row.then_some(line));
        if let Some((rows, entries)) = short {
            let frame = frames.without_rows();
            frame.rows = rows;
            frame.entries.extend(entries);
        }
    }
    Ok((frames.finish(), skipped))
}

struct Frames<'a>(Vec<Frame<'a>>);

impl<'a> Frames<'a> {
    /// The level that the next picture belongs to.
    fn without_rows(&mut self) -> &mut Frame<'a> {
        if self.0.last().is_none_or(|last| !last.rows.is_empty()) {
            self.0.push(Frame::default());
        }
        self.0.last_mut().expect("there is one now")
    }

    /// Keys go with the next picture, unless they hang under the last or it still lacks a goal.
    fn add_entries(&mut self, entries: Vec<Entry<'a>>, hang_under: bool) {
        match self.0.last_mut() {
            Some(last) if (hang_under || !last.has_goal()) && !last.repeats_any(&entries) => {
                last.is_open = false;
                last.entries.extend(entries);
            }
            _ => self.without_rows().entries.extend(entries),
        }
    }

    /// Takes a paragraph, and says whether it held any rows. `next` is the line after the gap.
    fn add_rows(
        &mut self,
        mut rows: Vec<Line<'a>>,
        next: Option<Line>,
        titles: &mut Vec<Line<'a>>,
    ) -> bool {
        let last = self.0.last();
        let missing = last.and_then(Frame::missing_rows);
        let mut doubt = None;
        if missing != Some(rows.len()) {
            let is_expected = missing.is_some_and(|missing| missing > 0);
            let before = last.and_then(|last| last.rows.last()).copied();
            doubt = prose::keep_rows(&mut rows, [before, next], is_expected, titles);
        }
        let Some(first) = rows.first() else { return false };
        let goes_on = |last: &Frame| match missing {
            Some(missing) => missing > 0,
            None => last.is_open && rows.len() == 1 && prose::goes_on(&last.rows, first),
        };
        let frame = match self.0.last_mut() {
            Some(last) if goes_on(last) => last,
            _ => self.without_rows(),
        };
        frame.is_open = rows.len() == 1;
        frame.doubt = frame.doubt.or(doubt);
        frame.rows.extend(rows);
        true
    }

    /// Keys at the end of the file go with the last picture.
    fn finish(mut self) -> Vec<Frame<'a>> {
        if let [.., before, last] = &mut self.0[..]
            && last.rows.is_empty()
            && !before.repeats_any(&last.entries)
        {
            before.entries.append(&mut last.entries);
            self.0.pop();
        }
        self.0
    }
}

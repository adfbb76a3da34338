//! Gathers the lines of a file into puzzles.
//!
//! A blank line may part two grids or two bands of one, so paragraphs are joined for as long as
//! they have no more than nine rows between them.

use std::collections::VecDeque;

use super::line::{Cells, Content, UNWRITTEN};
use crate::notation::lines::Line;

/// The lines of one puzzle, valid or not, or else a title.
pub(super) enum Item<'a> {
    Line(Cells<'a>),
    Grid(Vec<Cells<'a>>),
    /// What cannot be a puzzle, and why.
    Fault(String),
    Title(Line<'a>),
}

pub(super) fn items<'a>(
    contents: impl Iterator<Item = Content<'a>>,
) -> impl Iterator<Item = Item<'a>> {
    let mut contents = contents.fuse();
    let mut gathered = Gathered::default();
    std::iter::from_fn(move || {
        while gathered.ready.is_empty() {
            match contents.next() {
                Some(Content::Row(row)) => gathered.paragraph.push(row),
                Some(Content::Rule) => {}
                Some(Content::Blank) => gathered.end_paragraph(),
                Some(Content::Puzzle(cells)) => gathered.end_with(Some(Item::Line(cells))),
                Some(Content::Title(line)) => gathered.end_with(Some(Item::Title(line))),
                Some(Content::Fault(line, cause)) => {
                    gathered.end_with(Some(Item::Fault(line.fault(cause))))
                }
                None => {
                    gathered.end_with(None);
                    break;
                }
            }
        }
        gathered.ready.pop_front()
    })
}

#[derive(Default)]
struct Gathered<'a> {
    ready: VecDeque<Item<'a>>,
    /// Earlier paragraphs that are not yet a whole grid.
    rows: Vec<Cells<'a>>,
    paragraph: Vec<Cells<'a>>,
}

impl<'a> Gathered<'a> {
    fn end_paragraph(&mut self) {
        if self.paragraph.is_empty() {
            return;
        }
        // A grid that is parted into bands may still touch the grid before or after it.
        let in_bands = [&self.rows, &self.paragraph].iter().all(|rows| {
            rows.len().is_multiple_of(3) && sure(rows) == rows.len() && !needs_doubtful(rows)
        });
        let most = 9 + usize::from(has_heading(&self.rows));
        if !in_bands && sure(&self.rows) + sure(&self.paragraph) > most {
            self.end_rows();
        }
        self.rows.append(&mut self.paragraph);
        if in_bands {
            let rest = self.rows.split_off(self.rows.len() / 9 * 9);
            self.end_rows();
            self.rows = rest;
            return;
        }
        let count = if needs_doubtful(&self.rows) { self.rows.len() } else { sure(&self.rows) };
        if count >= 9 || self.rows.len() > 30 {
            self.end_rows();
        }
    }

    fn end_with(&mut self, item: Option<Item<'a>>) {
        self.end_paragraph();
        self.end_rows();
        self.ready.extend(item);
    }

    fn end_rows(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        if sure(&rows) == 10 && has_heading(&rows) {
            rows.retain({
                let mut is_past = false;
                move |row| std::mem::replace(&mut is_past, true) && !row.is_doubtful()
            });
        }
        if sure(&rows) == 9 || !needs_doubtful(&rows) {
            rows.retain(|row| !row.is_doubtful());
            if !rows.len().is_multiple_of(9) {
                return self.ready.push_back(Item::Grid(rows));
            }
        }
        let mut rest = &rows[..];
        while let Some(first) = rest.iter().position(|row| !row.is_doubtful()) {
            let (item, end) = next_grid(rest, first);
            self.ready.push_back(item);
            rest = &rest[end..];
        }
    }
}

/// How many of `rows` are surely rows.
fn sure(rows: &[Cells]) -> usize {
    rows.iter().filter(|row| !row.is_doubtful()).count()
}

/// Whether the first of `rows` could number the columns.
fn has_heading(rows: &[Cells]) -> bool {
    let written =
        |row: &Cells| row.marks.iter().copied().filter(|&it| it != UNWRITTEN).eq('1'..='9');
    rows.first().is_some_and(written)
}

/// Whether `rows` write their empty cells so that an empty row looks like a rule or padding.
fn needs_doubtful(rows: &[Cells]) -> bool {
    let mut sure = rows.iter().filter(|row| !row.is_doubtful());
    sure.any(|row| row.marks.iter().any(|mark| [UNWRITTEN, '-', '*'].contains(mark)))
}

/// The grid that has row `first` as its first with digits, and where it ends in `rows`.
fn next_grid<'a>(rows: &[Cells<'a>], first: usize) -> (Item<'a>, usize) {
    let is_sure = |at: usize| rows.get(at).is_some_and(|row| !row.is_doubtful());
    if rows.len() < 9 || rows.len() == 10 && sure(rows) == 10 {
        return (Item::Grid(rows.into()), rows.len());
    }
    let last = (first..first + 9).rfind(|&at| is_sure(at)).unwrap_or(first);
    let start = match (last.saturating_sub(8), first.min(rows.len() - 9)) {
        // Grids that touch have no padding between them.
        _ if is_sure(first + 8) && is_sure(first + 9) && first < 9 => 0,
        (earliest, latest) if earliest == latest => earliest,
        _ => {
            let cause = "a grid has empty rows around it, so it could start on another line; \
                write 0 in a cell of its first and last rows";
            return (Item::Fault(rows[first].line.fault(cause)), last + 1);
        }
    };
    (Item::Grid(rows[start..start + 9].into()), start + 9)
}

//! Reads files of Sudoku and lone grids, and tells them from other text.

use super::board;
use super::gathering::{Item, items};
use super::line::{Cells, Content, content, digit, has_several, is_given};
use crate::Pack;
use crate::notation::likeness::Likeness;
use crate::notation::lines::{self, Line, TELLING_LINES};
use crate::notation::tally::{MAX_LEVELS, Tally, check_count};
use crate::notation::{ReadError, Reading};
use crate::sudoku::Board;

/// Fewer rows than this may as well be something else.
const TELLING_ROWS: usize = 4;
/// No grid has more lines, with all its rules.
const MAX_LINES: usize = 40;

fn contents(text: &str) -> impl Iterator<Item = Content<'_>> {
    lines::all(text).filter(|line| !lines::is_comment(line.text)).map(move |line| {
        let bare = lines::before_comment(line.text, "#");
        content(Line { text: lines::with_tabs(bare, text), ..line })
    })
}

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let (mut all, mut puzzles, mut rows, mut has_ruby) = (0, 0, 0, false);
    let (mut above, mut widest) = (Vec::new(), 0);
    for content in contents(text).filter(|it| !matches!(it, Content::Blank)).take(TELLING_LINES) {
        has_ruby |= matches!(&content, Content::Row(row) if holds_ruby(row));
        match content {
            Content::Puzzle(cells) => puzzles += usize::from(is_likely_puzzle(&cells)),
            Content::Row(row) if row.marks.iter().any(|&mark| is_given(mark)) => {
                // Where digits label blocks, an upright one repeats its digit in the row below.
                let repeats = row.marks.iter().zip(&above).any(|(a, b)| a == b && is_given(*a));
                rows += usize::from(is_likely_row(&row) && !repeats);
                widest = widest.max(row.marks.len());
                above = row.marks;
            }
            Content::Fault(..) => puzzles += 1,
            _ => continue,
        }
        all += 1;
    }
    match 2 * (puzzles + rows) >= all {
        true if puzzles > 0 || rows >= TELLING_ROWS && widest >= 9 && !has_ruby => Likeness::Strong,
        true if rows > 1 && widest >= 9 => Likeness::Faint,
        _ => Likeness::None,
    }
}

/// Whether `row` is of a picture of blocks, whose other labels may well be digits.
fn holds_ruby(row: &Cells) -> bool {
    row.marks.iter().any(|mark| "Rr".contains(*mark))
}

/// Whether `cells` are a puzzle but for a slip, and not the numbers of tiles or rows of blocks.
fn is_likely_puzzle(cells: &Cells) -> bool {
    let is_dotted = cells.marks.contains(&'.') && cells.marks.iter().all(|&it| digit(it).is_some());
    let empty = cells.marks.iter().filter(|&&mark| digit(mark) == Some(0)).count();
    let is_one_word = !cells.line.text.trim().contains([' ', '\t', ',', ';', '/', '|']);
    match cells.marks.len() {
        // A square of another size is a board of blocks.
        36 | 49 | 64 | 144 => false,
        // A board of tiles in numbers of one length has too few zeros, or too many cells.
        75..=90 => cells.is_even || 3 * empty > cells.marks.len(),
        50.. => cells.is_even && (is_dotted || is_one_word || has_long_word(cells)),
        _ => {
            is_one_word
                && cells.marks.len() > 25
                && cells.marks.iter().all(|&it| digit(it).is_some())
        }
    }
}

fn has_long_word(cells: &Cells) -> bool {
    lines::fields(cells.line.text).iter().any(|word| word.len() >= 50 && !word.contains('/'))
}

/// Whether `row` is sound, and is not a flat 3×3 board of tiles, which has one blank and no 9.
fn is_likely_row(row: &Cells) -> bool {
    let mut counts = [0; 10];
    // A tenth mark may be the row's label.
    for &mark in &row.marks[usize::from(row.marks.len() == 10)..] {
        let Some(digit) = digit(mark) else { return false };
        counts[usize::from(digit)] += 1;
    }
    let givens: usize = counts[1..].iter().sum();
    row.is_even
        && row.marks.len() >= 8
        && counts[1..].iter().all(|&count| count <= 1)
        && (givens < 7 || counts[9] == 1 || counts[0] == 2 && row.marks.len() == 9)
}

/// Whether `text` is a puzzle on one line, which no file's path is likely to look like.
pub(in crate::notation) fn is_inline(text: &str) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=5).contains(&end.len()) && end.chars().all(|it| it.is_ascii_alphabetic() && it != 'x')
    });
    let is_file = has_extension || text.ends_with(".txt");
    !is_file
        && matches!(content(Line { number: 0, text }), Content::Puzzle(it) if is_likely_puzzle(&it))
}

fn puzzle(item: Item) -> Option<Result<Board, String>> {
    match item {
        Item::Line(cells) => Some(board::of_line(&cells)),
        Item::Grid(rows) => Some(board::of_grid(&rows)),
        Item::Fault(cause) => Some(Err(cause)),
        Item::Title(_) => None,
    }
}

/// `advice` says what to do about a title that is more than a title in another notation.
pub(in crate::notation) fn read(
    text: &str,
    advice: fn(Line) -> Option<&'static str>,
) -> Result<Reading, ReadError> {
    if text.lines().nth(MAX_LEVELS).is_some() {
        let puzzles = items(contents(text)).filter(|it| !matches!(it, Item::Title(_)));
        check_count(puzzles.take(MAX_LEVELS + 1).count())?;
    }
    let mut tally = Tally::default();
    let (mut is_empty, mut last_line, mut header) = (true, None, "");
    for item in items(contents(text)) {
        if let Item::Title(line) = &item
            && let Some(advice) = advice(*line)
        {
            tally.warn(format!("line {} is skipped as a title; {advice}", line.number), None);
            continue;
        }
        match &item {
            Item::Line(Cells { line: Line { number, text }, .. }) => {
                last_line = Some(*number);
                if has_several(text) {
                    let advice = "only one is read, so give each a line";
                    tally.warn(format!("line {number} has several puzzles; {advice}"), None);
                }
            }
            Item::Title(line) if is_empty => header = line.text,
            // In a table of puzzles, this may be a row that has lost its own.
            Item::Title(Line { number, text })
                if last_line == Some(number - 1)
                    && *text != header
                    && lines::fields(text).len() > 1
                    && text.contains([',', ';', '\t']) =>
            {
                tally.warn(format!("line {number} is skipped as a title"), None);
            }
            _ => {}
        }
        match puzzle(item) {
            Some(Ok(givens)) => tally.accept(givens.into(), Vec::new()),
            Some(Err(cause)) => tally.reject(None, cause),
            None => continue,
        }
        is_empty = false;
    }
    if is_empty {
        let cause = "it has no Sudoku; write one as 81 characters or as nine rows, with . or 0 \
            for an empty cell";
        return Err(ReadError::Unreadable(cause.into()));
    }
    tally.finish(Pack::default())
}

/// The one puzzle on `lines`, which are not none.
pub(in crate::notation) fn read_picture(lines: &[Line]) -> Result<Board, String> {
    let mut puzzles = items(lines.iter().map(|&line| content(line))).filter_map(puzzle);
    let first =
        puzzles.next().unwrap_or_else(|| Err(lines[0].fault("the picture is no Sudoku")))?;
    match puzzles.next() {
        Some(_) => Err(lines[0].fault("the picture has more than one Sudoku; give each its keys")),
        None => Ok(first),
    }
}

/// How many more rows a picture needs that starts with `lines`.
pub(in crate::notation) fn missing_rows(lines: &[Line]) -> usize {
    let rows = |&line: &Line| match content(line) {
        Content::Row(_) => 1,
        Content::Puzzle(_) | Content::Fault(..) => 9,
        _ => 0,
    };
    if lines.len() > MAX_LINES { 0 } else { 9_usize.saturating_sub(lines.iter().map(rows).sum()) }
}

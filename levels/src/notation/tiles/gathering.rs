//! Gathers the lines of a file into boards.
//!
//! No number occurs twice in a board, and every board has the small ones. So a line of new numbers
//! is one more row, and a line of numbers that were just seen starts the next board. That tells
//! four flat 2×2 boards from one 4×4 board. Going by *most* of a line's numbers keeps a board with
//! a slip in one piece, so that the error is about the slip.

use std::collections::HashSet;

use super::board::{board, has_blank};
use super::row::{self, Row};
use crate::notation::lines::{self, Line};
use crate::tiles::MAX_SIDE;

/// Every board has the numbers below this, so `Level 1` above a board cannot be a row of it.
const SMALLEST_AREA: u16 = 4;

/// An index column shows itself within this many lines.
const INDEX_LINES: usize = 20;

/// A line that is not blank, a comment or a ruled line.
struct Parsed<'a> {
    line: Line<'a>,
    rows: Vec<Row<'a>>,
}

/// The lines of one board, valid or not.
pub(super) struct BoardLines<'a> {
    pub rows: Vec<Row<'a>>,
    /// Whether its rows have a line each, and the line above is the last such row of another board.
    pub touches_last: bool,
}

pub(super) enum Part<'a> {
    Board(BoardLines<'a>),
    Title(Line<'a>),
}

/// The boards and titles among the first `most` lines of `text` that hold anything.
pub(super) fn parts(text: &str, most: usize) -> impl Iterator<Item = Part<'_>> {
    let lines = lines::filled(text).take(most).filter(|line| !is_ruled(line.text));
    let is_indexed = has_index_column(text);
    let mut lines = lines.map(move |line| {
        let line = Line { text: lines::with_tabs(line.text, text), ..line };
        let rows = is_indexed.then(|| after_index(line)).flatten().or_else(|| after_label(line));
        Parsed { line, rows: rows.unwrap_or_else(|| row::rows(line)) }
    });
    let mut ahead = [lines.next(), lines.next()];
    // The line and width of the last row that had a line to itself.
    let mut above: Option<(usize, usize)> = None;
    std::iter::from_fn(move || {
        let mut advance = |ahead: &mut [Option<_>; 2]| {
            ahead.swap(0, 1);
            std::mem::replace(&mut ahead[1], lines.next())
        };
        let first = advance(&mut ahead)?;
        let number = first.line.number;
        let width_above = above.take().filter(|it| it.0 + 1 == number).map(|it| it.1);
        if !first.is_row(width_above, ahead[0].as_ref()) {
            return Some(Part::Title(first.line));
        }
        let mut rows = first.rows;
        if rows.len() > 1 {
            return Some(Part::Board(BoardLines { rows, touches_last: false }));
        }
        let mut seen: HashSet<u16> = rows[0].tiles().collect();
        while let [Some(next), after] = &ahead
            && next.goes_on(&rows, &seen, after.as_ref())
        {
            seen.extend(next.rows[0].tiles());
            rows.extend(advance(&mut ahead)?.rows);
        }
        above = rows.last().map(|row| (row.line.number, row.width()));
        Some(Part::Board(BoardLines { rows, touches_last: width_above.is_some() }))
    })
}

/// Whether most lines of numbers are a board only without their first. One line cannot tell, since
/// a row of a wide board may by chance end in all the smallest numbers; but no second row can.
fn has_index_column(text: &str) -> bool {
    let (mut all, mut indexed) = (0, 0);
    for line in lines::filled(text).take(INDEX_LINES) {
        let rows = row::rows(line);
        if row::are_numbers(&rows) && rows[0].width() > 1 {
            let is_board = |rows: Vec<Row>| !rows.is_empty() && board(&rows, None).is_ok();
            all += 1;
            indexed += usize::from(after_index(line).is_some_and(is_board) && !is_board(rows));
        }
    }
    2 * indexed > all
}

/// The rows on `line` after its first field, if that is a whole number.
fn after_index(line: Line<'_>) -> Option<Vec<Row<'_>>> {
    let is_gap = |mark: char| mark.is_whitespace() || ",;|".contains(mark);
    let (index, rest) = line.text.trim_start_matches(is_gap).split_once(is_gap)?;
    lines::digits(index.trim_matches('"'))?;
    Some(row::rows(Line { text: rest.trim(), ..line })).filter(|rows| !rows.is_empty())
}

/// The rows of a board that follows a label such as `1.`, `2)` or `Board 3:` on its line.
fn after_label(line: Line<'_>) -> Option<Vec<Row<'_>>> {
    let numbered = || {
        let (first, rest) = line.text.trim_start().split_once(char::is_whitespace)?;
        lines::digits(first.strip_suffix(['.', ')'])?).map(|_| rest)
    };
    let named = line.text.split_once(':').map(|(_, rest)| rest);
    let text = named.or_else(numbered)?.trim();
    // `Year: 2013` and `Date: 12/03` are no 2×2 boards.
    if text.len() < 9 && !text.contains([' ', ',']) {
        return None;
    }
    let rows = row::rows(Line { text, ..line });
    // A board with a slip in it still has rows of one width, as a date has not.
    let is_meant = || {
        let is_even = rows.iter().all(|row| row.width() == rows[0].width());
        rows.len() > 1 && rows[0].width() > 2 && is_even && row::are_numbers(&rows)
    };
    (!rows.is_empty() && !names_target(line.text) && (board(&rows, None).is_ok() || is_meant()))
        .then_some(rows)
}

/// Whether `text` starts as `Goal:` or `Target state` do, so that a board after it is no puzzle.
pub(super) fn names_target(text: &str) -> bool {
    let (label, rest) = text.split_once(':').unwrap_or((text, ""));
    let is_any = |word: &str, known: &[&str]| known.iter().any(|it| it.eq_ignore_ascii_case(word));
    let mut words = label.split_whitespace();
    words.next().is_some_and(|word| is_any(word, &["goal", "target"]))
        && words.all(|word| is_any(word, &["state", "board"]))
        && !rest.contains(char::is_alphabetic)
}

impl Parsed<'_> {
    fn touches(&self, next: &Self) -> bool {
        self.line.number + 1 == next.line.number
    }

    /// Whether this is no title, given the width of a row that it touches above.
    fn is_row(&self, above: Option<usize>, next: Option<&Self>) -> bool {
        let [row] = &self.rows[..] else { return row::are_numbers(&self.rows) };
        let next = next.filter(|next| row::are_numbers(&next.rows));
        if row::are_numbers(&self.rows) {
            return above.is_some() || !next.is_some_and(|next| self.is_size_of(next));
        }
        let below = next.filter(|next| self.touches(next) && next.rows.len() == 1);
        [above, below.map(|next| next.rows[0].width())].contains(&Some(row.width()))
            && row.tiles().any(|tile| tile >= SMALLEST_AREA || above.is_some() && below.is_none())
    }

    /// Whether this is `3` or `3x3`, above a board with gaps between its cells.
    fn is_size_of(&self, next: &Self) -> bool {
        let text = self.line.text.trim_end_matches([',', ';', '\t']);
        let side = |text: &str| text.parse::<u8>().ok().map(usize::from);
        next.line.text.trim().contains([' ', '\t', ',', ';'])
            && match text.split_once(['x', 'X', '×']) {
                Some((width, height)) => side(width).and(side(height)).is_some(),
                None => side(text) == Some(next.rows[0].width()),
            }
    }

    /// Whether this line is one more of `rows`, which hold the tiles `seen`.
    fn goes_on(&self, rows: &[Row], seen: &HashSet<u16>, after: Option<&Self>) -> bool {
        let ([row], Some(last)) = (&self.rows[..], rows.last()) else { return false };
        let touches = last.line.number + 1 == self.line.number;
        if !self.is_row(touches.then(|| last.width()), after) {
            return false;
        }
        let slack = usize::from(row.has_empty_field() || last.has_empty_field());
        let is_as_wide = row.width().abs_diff(last.width()) <= slack;
        let repeats = row.tiles().filter(|tile| seen.contains(tile)).count();
        if repeats > 0 && board(&self.rows, None).is_ok() {
            false
        } else if 2 * repeats > row.width() {
            touches && !could_be_whole(rows, seen)
        } else if touches {
            is_as_wide || board(rows, None).is_err()
        } else {
            // In a double-spaced file every row stands alone.
            let is_alone = !after.is_some_and(|after| self.touches(after));
            is_as_wide && (is_alone && repeats == 0 || board(rows, None).is_err())
        }
    }
}

/// Whether `rows` are near enough to a board that a line which repeats them starts another.
fn could_be_whole(rows: &[Row], seen: &HashSet<u16>) -> bool {
    match rows {
        [flat] if flat.width() >= 8 => {
            2 * flat.tiles().filter(|&tile| usize::from(tile) <= flat.width()).count()
                > flat.width()
        }
        [flat] => flat.fields.len() >= 4 && (has_blank(rows) || flat.has_empty_field()),
        _ => seen.contains(&0) || rows.iter().take(MAX_SIDE.into()).any(Row::has_empty_field),
    }
}

/// Whether `text` is only brackets, or the border of a table.
fn is_ruled(text: &str) -> bool {
    text.chars().all(|mark| mark.is_whitespace() || "[](),;+-=|:".contains(mark))
}

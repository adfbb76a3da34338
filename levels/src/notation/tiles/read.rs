//! Reads files of boards, lone boards and targets, and tells them from other text.

use std::collections::HashSet;

use super::board::{board, runs};
use super::gathering::{BoardLines, Part, names_target, parts};
use super::row::{self, Row};
use crate::Pack;
use crate::notation::likeness::Likeness;
use crate::notation::lines::{self, Line, TELLING_LINES, excerpt};
use crate::notation::tally::{MAX_LEVELS, Tally, check_count};
use crate::notation::{ReadError, Reading};
use crate::tiles::{Board, NamedTarget};

fn gathered(text: &str, most: usize) -> impl Iterator<Item = BoardLines<'_>> {
    parts(text, most).filter_map(|part| if let Part::Board(it) = part { Some(it) } else { None })
}

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let (mut all, mut sure, mut near) = (0, 0, 0);
    for BoardLines { rows, .. } in gathered(text, TELLING_LINES) {
        let rows = runs(&rows[0]).filter(|_| rows.len() == 1).unwrap_or(rows);
        let (cells, is_near) = (cells(&rows), is_likely(&rows));
        all += usize::from(cells > 1);
        near += usize::from(is_near);
        // A few small numbers are near a board by chance, as a piece's size and place are.
        sure += usize::from(is_near && cells > 6 || board(&rows, None).is_ok());
    }
    match all {
        0 => Likeness::None,
        _ if 2 * sure >= all => Likeness::Strong,
        ..=2 if near == all => Likeness::Faint,
        _ => Likeness::None,
    }
}

fn cells(rows: &[Row]) -> usize {
    rows.iter().map(Row::width).sum()
}

/// Whether `rows` are a board but for a slip or two, and not some other grid of digits.
fn is_likely(rows: &[Row]) -> bool {
    let (cells, widths) = (cells(rows), || rows.iter().map(Row::width));
    let numbers = || rows.iter().flat_map(Row::tiles);
    // A board that lacks a row has numbers above its count of cells.
    let tiles: HashSet<u16> = numbers().filter(|&tile| usize::from(tile) <= 2 * cells).collect();
    let is_sudoku = rows[0].width() == 9 && tiles.iter().max() == Some(&9);
    let has_ruby = rows.iter().flat_map(Row::words).any(|word| word == "R");
    let is_even = widths().max() <= widths().min().map(|least| least + 1 + least / 3);
    let strays = cells - numbers().count();
    cells >= 3
        && is_even
        && !has_ruby
        && !is_sudoku
        && 3 * tiles.len() >= 2 * cells
        && 5 * strays <= cells
}

/// Whether `text` is a board on one line, which no file's path is likely to look like.
pub(in crate::notation) fn is_inline(text: &str) -> bool {
    let rows = row::rows(Line { number: 0, text });
    let cells: usize = rows.iter().map(Row::width).sum();
    let has_word = text.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_alphabetic));
    let is_parted = text.contains([' ', ',']);
    row::are_numbers(&rows) && if is_parted { cells > 1 } else { cells >= 4 && !has_word }
}

/// Whether `text` is mostly the numbers of tiles.
pub(in crate::notation) fn is_row(text: &str) -> bool {
    row::are_numbers(&row::rows(Line { number: 0, text }))
}

/// Reads tile puzzles.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.lines().nth(MAX_LEVELS).is_some() {
        check_count(gathered(text, usize::MAX).take(MAX_LEVELS + 1).count())?;
    }
    let mut tally = Tally::default();
    // The last line of the last board, and its cells a line and lines if it was valid.
    let (mut end, mut last_shape) = (None, None::<(usize, usize)>);
    for part in parts(text, usize::MAX) {
        let BoardLines { rows, touches_last } = match part {
            Part::Board(found) => found,
            Part::Title(line) if names_target(line.text) => {
                let cause = "a goal would be read as one more puzzle; give it on one line under \
                    its board, as in target: 1 2 3/8 0 4/7 6 5";
                tally.reject(None, line.fault(cause));
                continue;
            }
            Part::Title(Line { number, text }) => {
                if end == Some(number - 1) || has_run(text) {
                    tally.warn(format!("line {number} is skipped as a title"), None);
                }
                continue;
            }
        };
        let read = board(&rows, None);
        let shape = read.as_ref().ok().map(|it| (it.tiles().len() / rows.len(), rows.len()));
        let both = shape.zip(last_shape).filter(|_| touches_last);
        match read {
            Err(slip) => tally.reject(None, slip.into()),
            // The lower board's first rows may have been taken for the upper one's last.
            Ok(_) if both.is_some_and(|(one, other)| one.0 == other.0 && one.1 < other.1) => {
                let cause = "a board touches a taller one, so their rows could be parted in \
                    another way; put a blank line between boards";
                tally.reject(None, rows[0].line.fault(cause));
            }
            Ok(board) => tally.accept(board.into(), Vec::new()),
        }
        (end, last_shape) = (rows.last().map(|row| row.line.number), shape);
    }
    if end.is_none() {
        let cause = "it has no tile puzzle; write one as in 1 2 3/4 5 6/7 8 0";
        return Err(ReadError::Unreadable(cause.into()));
    }
    tally.finish(Pack::default())
}

/// Whether a word of `text` is a board but for a slip, such as `123456708`.
fn has_run(text: &str) -> bool {
    let is_board = |word: &&str| is_likely(&row::rows(Line { number: 0, text: word }));
    lines::fields(text).iter().filter(|word| word.len() >= 9 && row::is_run(word)).any(is_board)
}

/// The one board on `lines`, which are not none. `size` gives a flat board its shape.
pub(in crate::notation) fn read_picture(
    lines: &[Line],
    size: Option<[u8; 2]>,
) -> Result<Board, String> {
    let rows: Vec<Row> = lines.iter().flat_map(|&line| row::rows(line)).collect();
    if rows.is_empty() {
        return Err(lines[0].fault("the picture has no tiles"));
    }
    Ok(board(&rows, size)?)
}

/// The target that `text` gives a board of this size: `blank-last`, `blank-first`, `snail` or any
/// board.
///
/// ```
/// use slidegen_levels::notation::tiles::read_target;
/// assert_eq!(read_target("blank-first", 2, 2), Ok(vec![0, 1, 2, 3]));
/// assert_eq!(read_target("3 2/1 _", 2, 2), Ok(vec![3, 2, 1, 0]));
/// ```
pub fn read_target(text: &str, width: u8, height: u8) -> Result<Vec<u16>, String> {
    Board::solved(width, height).map_err(|error| error.to_string())?;
    if let Ok(named) = text.trim().trim_matches('"').replace([' ', '_'], "-").parse::<NamedTarget>()
    {
        return Ok(named.tiles(width, height));
    }
    let rows: Vec<Row> = lines::filled(text).flat_map(row::rows).collect();
    if !row::are_numbers(&rows) {
        return Err(format!(
            "the target must be {} or a board such as 1 2 3/8 0 4/7 6 5, not {}",
            NamedTarget::NAMES.join(", "),
            excerpt(text)
        ));
    }
    let target = board(&rows, Some([width, height]))
        .map_err(|slip| format!("in the target, {}", slip.cause))?;
    match (target.width(), target.height()) {
        size if size == (width, height) => Ok(target.tiles().into()),
        (across, down) => {
            Err(format!("the target is {across}×{down}, but the board is {width}×{height}"))
        }
    }
}

//! Gathers the lines of a file into grids, and tells their rows from titles.

use super::picture::{self, is_empty};
use crate::board::MAX_SIDE;
use crate::notation::lines::{self, Line};

/// The mark beyond a side of the board where the red car leaves.
pub(super) const EXIT: &str = "K";
/// A narrower line is a word or a number.
pub(super) const MIN_SIDE: usize = 3;
/// A line with this many spaced cells, or more, may be a whole board.
pub(super) const MIN_FLAT: usize = 25;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<&'a str>,
}

/// The lines of one board, valid or not, and the titles above it. The last may have no rows.
#[derive(Default)]
pub(super) struct GridLines<'a> {
    pub titles: Vec<Line<'a>>,
    pub rows: Vec<Row<'a>>,
}

/// The boards among the first `most` lines of `text`.
pub(super) fn grids(text: &str, most: usize) -> impl Iterator<Item = GridLines<'_>> {
    let mut lines = lines::all(text).take(most).filter(|line| !is_blank(line.text)).peekable();
    let touching = std::iter::from_fn(move || {
        let mut grid = GridLines::default();
        lines.peek()?;
        while let Some(&line) = lines.peek() {
            match (row(line), grid.rows.is_empty()) {
                (_, true) if whole_board(line).is_some() => {
                    grid.rows = lines.next().and_then(whole_board)?;
                    break;
                }
                (Some(row), _) if grid.takes(&row) => grid.rows.push(row),
                (_, true) => grid.titles.push(line),
                (_, false) if grid.rows.len() == 1 && !grid.rows[0].has_empty_cell() => {
                    grid.titles.push(grid.rows.remove(0).line);
                    continue;
                }
                (_, false) => break,
            }
            lines.next();
        }
        if grid.rows.len() == 1 && !grid.rows[0].has_empty_cell() {
            grid.titles.push(grid.rows.remove(0).line);
        }
        Some(grid)
    });
    touching.flat_map(GridLines::squares)
}

/// Whether `text` is nothing, a spreadsheet's empty row, or the border of a table.
fn is_blank(text: &str) -> bool {
    text.chars().all(|mark| mark.is_whitespace() || ",;\"[]".contains(mark))
        || text.contains(['+', '=']) && text.chars().all(|mark| "+-= ".contains(mark))
}

/// The cells of `line`, unless it is words or a size.
fn row(line: Line<'_>) -> Option<Row<'_>> {
    let is_cell = |cell: &&str| {
        is_empty(cell)
            || ["#", ">"].contains(cell)
            || cell.len() <= 2 && cell.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    // A # among cells is a blocker, and before words starts a comment.
    let mut cells = [line.text, lines::before_comment(line.text, "#")]
        .into_iter()
        .map(|text| lines::cells(text, usize::from(MAX_SIDE) + 2))
        .find(|cells| cells.iter().all(is_cell))?;
    if let [_, .., last @ ">"] = &mut cells[..] {
        *last = EXIT;
    }
    let is_size =
        cells.len() == 3 && cells[1].eq_ignore_ascii_case("x") && lines::digits(cells[0]).is_some();
    let is_row = cells.len() >= MIN_SIDE && !is_size && !is_name(line.text);
    (is_row || cells == [EXIT]).then_some(Row { line, cells })
}

/// Whether `text` is a word such as `Level1`, which may be as wide as the board under it.
fn is_name(text: &str) -> bool {
    let mut rest: Vec<char> = text.chars().skip(1).take(MAX_SIDE.into()).collect();
    let is_capitalised = text.starts_with(char::is_uppercase)
        && rest.iter().all(|mark| mark.is_lowercase() || mark.is_ascii_digit());
    rest.sort_unstable();
    rest.dedup();
    is_capitalised
        && rest.len() >= 3
        && !text.contains("oo")
        && !text.contains("rr")
        && !text.contains("xx")
}

/// The rows of a board on one line, parted by slashes or spaces, or with a gap after every cell.
fn whole_board(line: Line<'_>) -> Option<Vec<Row<'_>>> {
    let most = usize::from(MAX_SIDE).pow(2) + 1;
    let words: Vec<&str> = match line.text.contains('/') {
        true => line.text.split('/').map(str::trim).take(most).collect(),
        false => lines::cells(line.text, most),
    };
    let is_spaced =
        words.iter().map(|word| word.len()).sum::<usize>() + words.len() / 2 < line.text.len();
    match picture::side(words.len()) {
        Some(side)
            if is_spaced && words.len() >= MIN_FLAT && words.iter().all(|it| it.len() <= 2) =>
        {
            Some(words.chunks(side.into()).map(|cells| Row { line, cells: cells.into() }).collect())
        }
        _ if words.len() > MIN_SIDE => {
            let square =
                |text| row(Line { text, ..line }).filter(|it| it.cells.len() == words.len());
            words.iter().copied().map(square).collect()
        }
        _ => None,
    }
}

impl Row<'_> {
    fn has_empty_cell(&self) -> bool {
        self.cells.iter().any(|cell| is_empty(cell))
    }

    pub fn is_exit(&self) -> bool {
        self.cells == [EXIT]
    }
}

impl<'a> GridLines<'a> {
    /// The rows without an exit above or below them.
    pub fn board_rows(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.rows.iter().filter(|row| !row.is_exit())
    }

    /// The width of most of the first rows.
    pub fn width(&self) -> usize {
        let widths = self.board_rows().take(5).map(|row| row.cells.len());
        let count = |width: &usize| widths.clone().filter(|it| it == width).count();
        widths.clone().max_by_key(|width| (count(width), usize::MAX - width)).unwrap_or(0)
    }

    /// Whether `row` is more of this board, rather than a title or the start of the next.
    fn takes(&self, row: &Row) -> bool {
        let Some(last) = self.rows.last() else { return true };
        let touches = |one: &Row, next: &Row| one.line.number + 1 == next.line.number;
        if row.is_exit() || self.board_rows().next().is_none() {
            return touches(last, row) && !(last.is_exit() && row.is_exit());
        }
        let (width, height) = (self.width(), self.rows.len());
        // In a double-spaced file no rows touch.
        let is_close = touches(last, row)
            || self.rows.len() == 1
            || !touches(&self.rows[0], &self.rows[1]) && height < width;
        let is_as_wide = row.cells.len() == width
            || row.cells.len().abs_diff(width) == 1
                && (row.cells.contains(&EXIT) || last.cells.contains(&EXIT))
            || row.has_empty_cell() && last.has_empty_cell();
        is_close && is_as_wide
    }

    /// The boards that it holds, which are several if square ones touch.
    fn squares(mut self) -> Vec<Self> {
        let side = self.width();
        let is_plain = self.rows.iter().all(|row| row.cells.len() == side);
        if self.rows.is_empty() || !is_plain || !self.rows.len().is_multiple_of(side) {
            return vec![self];
        }
        let square =
            |rows: &[Row<'a>]| Self { titles: std::mem::take(&mut self.titles), rows: rows.into() };
        self.rows.chunks(side).map(square).collect()
    }
}

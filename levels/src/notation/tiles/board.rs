//! Makes a puzzle of the rows of one board, or names the slip in them.

use std::collections::HashSet;

use super::row::{self, Row, tile};
use crate::notation::lines::{Line, characters, excerpt};
use crate::tiles::{Board, MAX_SIDE, MIN_SIDE};

/// What is wrong with a board, and the line where it shows.
pub(super) struct Slip<'a> {
    pub line: Line<'a>,
    pub cause: String,
}

impl From<Slip<'_>> for String {
    fn from(slip: Slip) -> Self {
        slip.line.fault(slip.cause)
    }
}

/// The board of one or more `rows`. A flat one is square, unless it has the cells for `size`.
pub(super) fn board<'a>(rows: &[Row<'a>], size: Option<[u8; 2]>) -> Result<Board, Slip<'a>> {
    let slip = |row: &Row<'a>, cause| Slip { line: row.line, cause };
    if let Some(row) = rows.get(usize::from(MAX_SIDE)) {
        return Err(slip(row, format!("the board has more than {MAX_SIDE} rows")));
    }
    if let [row] = rows {
        return match runs(row) {
            Some(rows) => board(&rows, size),
            None => flat(row, size).map_err(|cause| slip(row, cause)),
        };
    }
    let numbers = |(row, words): (&Row<'a>, Vec<&str>)| numbers(&words).map_err(|it| slip(row, it));
    let cells: Vec<_> = rows.iter().zip(cells(rows)).map(numbers).collect::<Result<_, _>>()?;

    let rows_as_wide = |width: &usize| cells.iter().filter(|row| row.len() == *width).count();
    let width = cells.iter().map(Vec::len).rev().max_by_key(rows_as_wide).unwrap_or(0);
    if let Some(index) = cells.iter().position(|row| row.len() != width) {
        let (number, count) = (index + 1, cells[index].len());
        let plural = if count == 1 { "" } else { "s" };
        let advice = if count + 1 == width && !has_blank(rows) { WRITE_THE_BLANK } else { "" };
        let cause =
            format!("row {number} has {count} cell{plural}, but others have {width}{advice}");
        return Err(slip(&rows[index], cause));
    }
    let sides = usize::from(MIN_SIDE)..=usize::from(MAX_SIDE);
    if !sides.contains(&width) {
        let cause = format!("a row takes {MIN_SIDE} to {MAX_SIDE} cells, not {width}");
        return Err(slip(&rows[0], cause));
    }
    let height = rows.len();
    Board::new(width as u8, height as u8, cells.concat()).map_err(|error| {
        let mut seen = HashSet::new();
        let mut is_wrong = |&tile: &u16| usize::from(tile) >= width * height || !seen.insert(tile);
        let index = cells.iter().position(|row| row.iter().any(&mut is_wrong)).unwrap_or(0);
        let (first, last) = (rows[0].line.number, rows[height - 1].line.number);
        let cause = match first == last {
            true => error.to_string(),
            false => format!("{error} (lines {first} to {last} are one {width}×{height} board)"),
        };
        slip(&rows[index], cause)
    })
}

const WRITE_THE_BLANK: &str = "; write the blank as 0";

pub(super) fn has_blank(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.tiles().any(|tile| tile == 0))
}

/// The rows of `123 456 780`, which is too short to be flat.
pub(super) fn runs<'a>(row: &Row<'a>) -> Option<Vec<Row<'a>>> {
    let length = row.words().next()?.len();
    let are_rows = matches!((row.width(), length), (3, 3) | (2, 4 | 5))
        && row.words().all(|word| word.len() == length && row::is_run(word))
        && !row.words().all(|word| word.ends_with(".0"));
    let split = |word| Row { line: row.line, fields: characters(word).collect() };
    are_rows.then(|| row.words().map(split).collect())
}

/// The fields of each row, without padding. Where no blank is written, an empty field is one.
fn cells<'a>(rows: &[Row<'a>]) -> Vec<Vec<&'a str>> {
    if has_blank(rows) {
        return rows.iter().map(|row| row.words().collect()).collect();
    }
    let is_used = |column| {
        rows.iter().any(|row| row.fields.get(column).is_some_and(|it: &&str| !it.is_empty()))
    };
    let cells = |row: &Row<'a>| {
        (0..row.fields.len()).filter(|&column| is_used(column)).map(|it| row.fields[it]).collect()
    };
    rows.iter().map(cells).collect()
}

fn numbers(cells: &[&str]) -> Result<Vec<u16>, String> {
    let number = |&word: &&str| {
        tile(word).or(word.is_empty().then_some(0)).ok_or_else(|| {
            let word = excerpt(word);
            format!("{word} is not a tile's number, or 0, _, . or x for the blank; a comment starts with #")
        })
    };
    cells.iter().map(number).collect()
}

fn flat(row: &Row, size: Option<[u8; 2]>) -> Result<Board, String> {
    let mut tiles = numbers(&row.words().collect::<Vec<_>>())?;
    let shape = |count: usize| {
        let squares = (MIN_SIDE..=MAX_SIDE).map(|side| [side; 2]);
        size.into_iter().chain(squares).find(|it| usize::from(it[0]) * usize::from(it[1]) == count)
    };
    let lacks_blank = !tiles.contains(&0) && shape(tiles.len() + 1).is_some();
    if lacks_blank && row.has_empty_field() {
        tiles.insert(empty_place(row)?, 0);
    }
    let count = tiles.len();
    let Some([width, height]) = shape(count) else {
        let missing = (0..=count).find(|&tile| !tiles.iter().any(|&it| usize::from(it) == tile));
        let advice = match missing.filter(|_| shape(count + 1).is_some()) {
            Some(0) => format!("the blank is missing{WRITE_THE_BLANK}"),
            Some(tile) => format!("tile {tile} is missing"),
            None => "part the rows with /, as in 1 2 3/4 5 0".into(),
        };
        let plural = if count == 1 { "" } else { "s" };
        return Err(format!("the board has {count} cell{plural}, which make no square; {advice}"));
    };
    Board::new(width, height, tiles)
        .map_err(|error| format!("{error} (the line is one {width}×{height} board)"))
}

/// Where a flat board's blank is, which is written as an empty field.
fn empty_place(row: &Row) -> Result<usize, String> {
    let places = row.fields.iter().scan(0, |words, field| {
        *words += usize::from(!field.is_empty());
        Some(field.is_empty().then_some(*words))
    });
    let mut places: Vec<usize> = places.flatten().collect();
    places.dedup();
    let inner = 1..row.width();
    if places.iter().any(|place| inner.contains(place)) {
        places.retain(|place| inner.contains(place));
    }
    match places[..] {
        [place] => Ok(place),
        _ => Err(format!("more than one empty field could be the blank{WRITE_THE_BLANK}")),
    }
}

//! Klotski as five rows of four numbers, with 0 for an empty cell.
//!
//! ```text
//! 2113
//! 2113
//! 4556
//! 4776
//! 7007
//! ```
//!
//! The 2×2 piece must reach the middle of the bottom. A number is one piece, or else all pieces of
//! one shape; in the usual form, drawn here, only 7 is, for the single cells.

use std::collections::BTreeMap;

use crate::Kind;
use crate::Pack;
use crate::board::{Board, Cell, Layout, Metric, Piece, Shape, Side};
use crate::notation::likeness::Likeness;
use crate::notation::lines::{self, Line, TELLING_LINES};
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};

const WIDTH: u8 = 4;
const HEIGHT: u8 = 5;
const AREA: usize = (WIDTH * HEIGHT) as usize;

/// The width and height of a piece.
type Size = (u8, u8);
const SINGLE: Size = (1, 1);
const LARGE: Size = (2, 2);
const DOMINOES: [Size; 2] = [(1, 2), (2, 1)];

/// The cells of each number but 0.
type Numbers = BTreeMap<u8, Vec<Cell>>;

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let (mut all, mut sound, mut near) = (0, 0, 0);
    for (_, cells) in grids(text, TELLING_LINES) {
        let numbers = numbers(&cells);
        let has_large = cells.len() == AREA && numbers.values().any(|it| is_one(it, LARGE));
        all += 1;
        near += usize::from(has_large);
        sound += usize::from(has_large && board(&cells, &mut Vec::new()).is_ok());
    }
    match (sound, near) {
        (1.., _) if 2 * sound >= all => Likeness::Strong,
        (_, 1..) if 2 * near >= all => Likeness::Faint,
        _ => Likeness::None,
    }
}

pub(in crate::notation) fn read(text: &str) -> Result<Reading, ReadError> {
    let (mut tally, mut is_empty) = (Tally::default(), true);
    for (top, cells) in grids(text, usize::MAX) {
        let mut warnings = Vec::new();
        tally.make_room(1)?;
        match board(&cells, &mut warnings) {
            Ok(board) => tally.accept(board.into(), warnings),
            Err(cause) => tally.reject(None, top.fault(cause)),
        }
        is_empty = false;
    }
    if is_empty {
        let cause = "it has neither a GNOME Klotski picture nor five rows of four digits";
        return Err(ReadError::Unreadable(cause.into()));
    }
    tally.finish(Pack::default())
}

/// The first line and the numbers of each board. Lines without four numbers or more are titles.
fn grids(text: &str, most: usize) -> impl Iterator<Item = (Line<'_>, Vec<u8>)> {
    let number =
        |cell: &&str| if *cell == "." { Some(0) } else { lines::digits(cell)?.parse().ok() };
    let row = move |line: Line| {
        let cells: Option<Vec<u8>> = lines::cells(line.text, AREA + 1).iter().map(number).collect();
        cells.filter(|cells| cells.len() >= WIDTH.into())
    };
    let mut lines = lines::filled(text).take(most).map(move |line| (line, row(line))).peekable();
    std::iter::from_fn(move || {
        let (top, mut cells) = lines.find_map(|(line, cells)| Some((line, cells?)))?;
        let is_row = |cells: &Vec<u8>| cells.len() == usize::from(WIDTH);
        while cells.len() < AREA
            && cells.len().is_multiple_of(WIDTH.into())
            && let Some((_, Some(row))) = lines.next_if(|(_, row)| row.as_ref().is_some_and(is_row))
        {
            cells.extend(row);
        }
        Some((top, cells))
    })
}

fn numbers(cells: &[u8]) -> Numbers {
    let mut numbers = Numbers::new();
    for (cell, &number) in Layout::new(Kind::Blocks, WIDTH, HEIGHT, Metric::Drag).cells().zip(cells)
    {
        numbers.entry(number).or_default().push(cell);
    }
    numbers.remove(&0);
    numbers
}

/// The corners of pieces of one `size` that cover just `cells`, which are in reading order.
fn corners(cells: &[Cell], (width, height): Size) -> Option<Vec<Cell>> {
    let (shape, mut rest, mut corners) =
        (Shape::rectangle(width, height)?, cells.to_vec(), Vec::new());
    while let Some(&corner) = rest.first() {
        for cell in shape.at(corner) {
            rest.remove(rest.iter().position(|&it| it == cell)?);
        }
        corners.push(corner);
    }
    Some(corners)
}

fn is_one(cells: &[Cell], size: Size) -> bool {
    corners(cells, size).is_some_and(|corners| corners.len() == 1)
}

/// The size of each number's pieces.
fn sizes(numbers: &Numbers, warnings: &mut Vec<String>) -> Result<Vec<Size>, String> {
    let own =
        |cells: &[Cell]| [SINGLE, LARGE].into_iter().chain(DOMINOES).find(|&it| is_one(cells, it));
    let usual = |(&number, cells): (&u8, &Vec<Cell>)| match number {
        1 => own(cells).filter(|&size| size == LARGE),
        2..=6 => own(cells).filter(|size| DOMINOES.contains(size)),
        7 => Some(SINGLE),
        _ => None,
    };
    if let Some(sizes) = numbers.iter().map(usual).collect() {
        if numbers.get(&7).is_some_and(|cells| DOMINOES.iter().any(|&it| is_one(cells, it))) {
            warnings.push("each 7 is taken for a piece of its own".into());
        }
        return Ok(sizes);
    }
    if let Some(sizes) = numbers.values().map(|cells| own(cells)).collect() {
        return Ok(sizes);
    }
    // Each number is a shape, so no two may have the same.
    let shared = |cells: &Vec<Cell>| {
        let mut dominoes = DOMINOES.into_iter().filter(|&size| corners(cells, size).is_some());
        match (dominoes.next(), dominoes.next()) {
            (Some(_), Some(_)) => is_one(cells, LARGE).then_some(LARGE),
            (domino, _) => Some(domino.unwrap_or(SINGLE)),
        }
    };
    let sizes: Option<Vec<Size>> = numbers.values().map(shared).collect();
    let sizes = sizes.filter(|all| (1..all.len()).all(|at| !all[..at].contains(&all[at])));
    let sizes =
        sizes.ok_or("it is not clear where the pieces part; give each a number of its own")?;
    let told: Vec<String> = numbers
        .keys()
        .zip(&sizes)
        .map(|(number, (width, height))| format!("{number} for {width}×{height}"))
        .collect();
    warnings.push(format!("the numbers are taken for shapes: {}", told.join(", ")));
    Ok(sizes)
}

fn board(cells: &[u8], warnings: &mut Vec<String>) -> Result<Board, String> {
    if cells.len() != AREA {
        return Err(format!(
            "the grid has {} cells, but five rows of four have {AREA}",
            cells.len()
        ));
    } else if !cells.contains(&0) {
        return Err("no cell is empty; write 0 for those that are".into());
    }
    let numbers = numbers(cells);
    let sizes = sizes(&numbers, warnings)?;
    if sizes.iter().filter(|&&size| size == LARGE).count() != 1 {
        return Err("exactly one piece must be 2×2, to be the ruby".into());
    }
    let mut layout = Layout::new(Kind::Blocks, WIDTH, HEIGHT, Metric::Drag);
    layout.exit = Some(Side::Bottom);
    for ((number, cells), size) in numbers.iter().zip(sizes) {
        let shape = Shape::rectangle(size.0, size.1).expect("no side is 0");
        let corners = corners(cells, size).expect("the size was chosen to fit");
        for (&corner, letter) in corners.iter().zip('a'..) {
            let id =
                if corners.len() == 1 { number.to_string() } else { format!("{number}{letter}") };
            let mut piece = Piece::new(id, shape.clone(), corner);
            if size == LARGE {
                piece = piece.as_ruby(Cell::new(1, 3));
            }
            layout.pieces.push(piece);
        }
    }
    Board::new(layout).map_err(|error| error.to_string())
}

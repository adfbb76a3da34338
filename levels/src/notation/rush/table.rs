//! Reads a table with a row for each car, under a header that names the columns.
//!
//! ```text
//! car,orientation,col,row,length
//! X,H,1,3,2
//! ```
//!
//! Such a table says neither how large the board is nor whether it counts from 0 or from 1. The cars'
//! extent and the red car's row, which is the middle one, tell both.

use super::lot::{self, Lot};
use super::red_car::{self, CarA};
use crate::Pack;
use crate::board::{Board, Cell, MAX_PIECES, MAX_SIDE, Piece};
use crate::notation::likeness::Likeness;
use crate::notation::lines::{self, Line, TELLING_LINES, excerpt};
use crate::notation::tally::Tally;
use crate::notation::{ReadError, Reading};

/// The names that each column goes by, best first: the label, the axis, x, y and the length.
const COLUMNS: [&[&str]; 5] = [
    &["car", "vehicle", "letter", "label", "name", "id", "piece", "symbol", "color", "colour"],
    &["orientation", "direction", "dir", "axis", "orient"],
    &["col", "column", "x"],
    &["row", "y"],
    &["length", "len", "size"],
];
/// Words that may go with a column's name, as in `car_id` or `start row`.
const FILLERS: [&str; 4] = ["car", "vehicle", "start", "pos"];
/// The sides that boards are usually published in.
const USUAL_SIDES: [u8; 3] = [6, 9, 12];

/// A car, at the place that the table gives.
struct Listed<'a> {
    label: &'a str,
    cells: Vec<Cell>,
}

pub(in crate::notation) fn likeness(text: &str) -> Likeness {
    let found = |line: Line| columns(line.text).iter().flatten().count();
    match rows(text).take(TELLING_LINES).map(found).max() {
        Some(5) => Likeness::Strong,
        Some(4) => Likeness::Faint,
        _ => Likeness::None,
    }
}

/// Each header starts a level, and lines above the first are titles.
pub(in crate::notation) fn read(text: &str, ruby: Option<&str>) -> Result<Reading, ReadError> {
    let is_header = |line: &Line| columns(line.text).iter().flatten().count() >= 4;
    let mut lines = rows(text).skip_while(|line| !is_header(line)).peekable();
    let mut tally = Tally::default();
    while let Some(header) = lines.next() {
        let cars: Vec<Line> = std::iter::from_fn(|| lines.next_if(|it| !is_header(it))).collect();
        let mut warnings = Vec::new();
        tally.make_room(1)?;
        match board(header, &cars, ruby, &mut warnings) {
            Ok(board) => tally.accept(board.into(), warnings),
            Err(cause) => tally.reject(None, cause),
        }
    }
    tally.finish(Pack::default())
}

/// The lines that hold anything. `#` alone in a field is a car's label, and starts no comment.
fn rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines::all(text).filter(|line| {
        let is_car =
            || fields(line.text).first() == Some(&"#") && line.text.contains([',', ';', '\t']);
        line.text.contains(char::is_alphanumeric) && (!lines::is_comment(line.text) || is_car())
    })
}

fn fields(text: &str) -> Vec<&str> {
    let bare =
        |field| str::trim_matches(field, |it: char| it.is_whitespace() || "\"'".contains(it));
    match ['\t', ';', '|', ','].into_iter().find(|&gap| text.contains(gap)) {
        Some(gap) => text.split(gap).map(bare).take(64).collect(),
        None => text.split_whitespace().map(bare).take(64).collect(),
    }
}

/// Where each of [`COLUMNS`] is among the fields of `header`.
fn columns(header: &str) -> [Option<usize>; 5] {
    let name = |field: &&str| {
        let field = field.chars().take(32).filter(char::is_ascii_alphabetic);
        let name = field.collect::<String>().to_ascii_lowercase();
        let bare = FILLERS.iter().find_map(|it| name.strip_prefix(it).or(name.strip_suffix(it)));
        bare.filter(|it| !it.is_empty()).unwrap_or(&name).to_owned()
    };
    let names: Vec<String> = fields(header).iter().map(name).collect();
    COLUMNS.map(|known| known.iter().find_map(|known| names.iter().position(|it| it == known)))
}

fn board(
    header: Line,
    rows: &[Line],
    ruby: Option<&str>,
    warnings: &mut Vec<String>,
) -> Result<Board, String> {
    let mut places = [0; 5];
    for ((place, found), names) in places.iter_mut().zip(columns(header.text)).zip(COLUMNS) {
        *place = found
            .ok_or_else(|| header.fault(format_args!("the column {:?} is missing", names[0])))?;
    }
    if rows.is_empty() || rows.len() > MAX_PIECES {
        return Err(
            header.fault(format_args!("the header must have 1 to {MAX_PIECES} cars under it"))
        );
    }
    let unused = fields(header.text).into_iter().enumerate();
    let unused = unused.filter(|(at, name)| !places.contains(at) && !name.is_empty());
    warnings.extend(unused.map(|(_, name)| format!("the column {} is ignored", excerpt(name))));
    let cars = rows.iter().map(|row| listed(row.text, places).map_err(|cause| row.fault(cause)));
    let lot = lot(&cars.collect::<Result<Vec<_>, _>>()?, ruby, warnings);
    red_car::board(lot, ruby, CarA::JustFirst, warnings).map_err(|cause| header.fault(cause))
}

fn listed(row: &str, places: [usize; 5]) -> Result<Listed<'_>, String> {
    let fields = fields(row);
    let [label, axis, x, y, length] = places.map(|at| fields.get(at).copied().unwrap_or(""));
    let number = |field: &str, what: &str, least: u8| {
        let number = lines::whole_number(field);
        number.filter(|it| (least..=MAX_SIDE).contains(it)).ok_or_else(|| {
            format!("the {what} must be {least} to {MAX_SIDE}, not {}", excerpt(field))
        })
    };
    let (x, y, length) =
        (number(x, "column", 0)?, number(y, "row", 0)?, number(length, "length", 2)?);
    let cells = match &*axis.to_ascii_lowercase() {
        "h" | "hor" | "horizontal" => (x..x + length).map(|x| Cell::new(x, y)).collect(),
        "v" | "ver" | "vertical" => (y..y + length).map(|y| Cell::new(x, y)).collect(),
        _ => return Err(format!("the orientation must be H or V, not {}", excerpt(axis))),
    };
    Ok(Listed { label, cells })
}

/// The `cars` on the board that puts the red one in line with the exit, if there is such a board.
fn lot(cars: &[Listed], ruby: Option<&str>, warnings: &mut Vec<String>) -> Lot {
    let numbers = || cars.iter().flat_map(|car| &car.cells).flat_map(|cell| [cell.x, cell.y]);
    let (least, most) = (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0));
    let place = |(first, side): (u8, u8)| {
        let mut lot = Lot::new(side, side);
        lot.layout.pieces.extend(cars.iter().filter_map(|car| {
            let cells = car.cells.iter().map(|cell| Cell::new(cell.x - first, cell.y - first));
            lot::car(car.label, &Vec::from_iter(cells))
        }));
        lot
    };
    let fits = |&frame: &(u8, u8)| {
        let lot = place(frame);
        let is_red = |car: &Piece| match ruby {
            Some(label) => car.id.eq_ignore_ascii_case(label),
            None => red_car::has_claim(&lot, car),
        };
        lot.cars().iter().any(|car| lot.exit().faces(car) && is_red(car))
    };
    // Each is the number of the first row and column, and the side.
    let frames = (0..=least.min(1)).rev().flat_map(|first| {
        let extent = most + 1 - first;
        let usual = USUAL_SIDES.into_iter().find(|&side| side >= extent);
        [(first, usual.unwrap_or(extent)), (first, extent)]
    });
    let tight = (least, most + 1 - least);
    let fitting = frames.filter(fits).min_by_key(|&(_, side)| side < USUAL_SIDES[0]);
    let (first, side) =
        fitting.unwrap_or((least.min(1), (most + 1 - least.min(1)).max(USUAL_SIDES[0])));
    if fitting != Some(tight) {
        warnings.push(format!(
            "the board is taken to be {side}×{side}, with rows and columns counted from {first} at the top left"
        ));
    }
    place((first, side))
}

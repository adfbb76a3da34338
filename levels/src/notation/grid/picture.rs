//! Reads and writes the picture of a board.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::entry::Entry;
use super::frame::Frame;
use super::prose;
use crate::Kind;
use crate::layout::{Cell, Layout, MAX_SIDE, Metric, Piece, Shape};
use crate::notation::lines::{self, Line, excerpt};
use crate::text::{self, unquote};

/// Marks that part or quote things, and so are in no bare label.
const RESERVED: [char; 10] = ['.', '#', '"', ',', ';', ':', '/', '|', '(', ')'];
const MAX_CELLS: usize = MAX_SIDE as usize;

/// What the picture shows, besides blockers and gates.
#[derive(Default)]
struct Drawn {
    pieces: BTreeMap<String, Vec<Cell>>,
    goal: Vec<Cell>,
}

/// All that the picture of `frame` shows, and the cells that are marked `*`.
pub(super) fn read(frame: &Frame, kind: Kind) -> Result<(Layout, Vec<Cell>), String> {
    let (mut layout, drawn) = marks(frame, kind)?;
    for (id, cells) in drawn.pieces {
        let (shape, corner) = Shape::of(cells).expect("a label is on some cell");
        layout.pieces.push(Piece::new(id, shape, corner));
    }
    Ok((layout, drawn.goal))
}

pub(in crate::notation) fn usual_metric(kind: Kind) -> Metric {
    match kind {
        Kind::Doors => Metric::Drag,
        Kind::Ice => Metric::Slide,
        _ => Metric::Step,
    }
}

/// Whether `entry` is `outside: ~`, without which `~` is a label like any other.
fn is_outside_mark(entry: &Entry) -> bool {
    entry.is("outside") && entry.words().trim() == "~"
}

fn marks(frame: &Frame, kind: Kind) -> Result<(Layout, Drawn), String> {
    let size = |entry: &Entry| entry.numbers().ok_or_else(|| entry.must_be("as in 4x5"));
    let size: Option<[usize; 2]> = frame.get("size").map(size).transpose()?;
    let is_spaced = size.is_some_and(|[width, _]| width == 1)
        || frame.rows.iter().any(|row| prose::is_spaced(row.text));
    if let Some(row) = frame.rows.get(MAX_CELLS) {
        return Err(row.fault(format_args!("the picture has more than {MAX_SIDE} rows")));
    }
    let height = frame.rows.len();
    let width =
        size.map_or_else(|| cells(frame.rows[0], is_spaced).map(|it| it.len()), |it| Ok(it[0]))?;
    let mut layout =
        Layout::new(kind, width.min(MAX_CELLS) as u8, height as u8, usual_metric(kind));
    let mut drawn = Drawn::default();
    let draws_outside = frame.entries.iter().any(is_outside_mark);
    for (y, &row) in (0..).zip(&frame.rows) {
        let cells = cells(row, is_spaced)?;
        if cells.len() != width {
            let other = match size {
                Some(_) => "the size says".into(),
                None => format!("line {} has", frame.rows[0].number),
            };
            return Err(row.fault(format_args!(
                "row {} has a width of {}, but {other} {width} (. is an empty cell, and // \
                 starts a comment)",
                y + 1,
                cells.len()
            )));
        }
        for (x, text) in (0..).zip(cells) {
            let is_all = |mark| text.chars().all(|it| it == mark);
            let list = match () {
                () if is_all('.') => continue,
                () if is_all('#') => &mut layout.blockers,
                () if draws_outside && is_all('~') => {
                    layout.outside.push(Cell::new(x, y));
                    &mut layout.blockers
                }
                () if is_all('-') => &mut layout.gates,
                () if is_all('*') => &mut drawn.goal,
                () => {
                    drawn.pieces.entry(label(text).map_err(|cause| row.fault(cause))?).or_default()
                }
            };
            list.push(Cell::new(x, y));
        }
    }
    match size {
        Some([_, said]) if said != height => Err(frame.rows[0]
            .fault(format_args!("the picture has a height of {height}, but the size says {said}"))),
        _ => Ok((layout, drawn)),
    }
}

fn cells(row: Line<'_>, is_spaced: bool) -> Result<Vec<&str>, String> {
    let cells: Vec<&str> = if is_spaced {
        prose::words(row.text).collect()
    } else {
        lines::characters(row.text).take(MAX_CELLS + 1).collect()
    };
    if cells.len() > MAX_CELLS {
        Err(row.fault(format_args!("the row has more than {MAX_SIDE} cells")))
    } else if row.text.contains("\t\t") {
        Err(row.fault("there is nothing between two tabs; write . for an empty cell"))
    } else {
        Ok(cells)
    }
}

fn label(text: &str) -> Result<String, String> {
    if !text.starts_with('"') && text.contains(|it: char| RESERVED.contains(&it) || it.is_control())
    {
        let text = excerpt(text);
        return Err(format!(
            "{text} is not a cell; use . # - *, or a label, in quotes if it has such marks"
        ));
    }
    unquote(text)
}

/// The rows of `board`, each ending in a line break.
pub fn picture(board: &Layout) -> String {
    let labels: Vec<Cow<str>> = board.pieces.iter().map(|piece| text::label(&piece.id)).collect();
    let mut marks = vec!["."; board.area()];
    board.blockers.iter().for_each(|&cell| marks[board.index(cell)] = "#");
    board.gates.iter().for_each(|&cell| marks[board.index(cell)] = "-");
    for (piece, label) in board.pieces.iter().zip(&labels) {
        piece.cells().for_each(|cell| marks[board.index(cell)] = label);
    }
    let widest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(1);
    // One absurd label may spoil the columns, but must not pad every cell to its length.
    let column = widest.min(24);
    let gap = if widest == 1 { "" } else { " " };
    let row = |marks: &[&str]| {
        let row: String = marks.iter().map(|mark| format!("{mark:column$}{gap}")).collect();
        format!("{}\n", row.trim_end())
    };
    marks.chunks(board.width.into()).map(row).collect()
}

//! Reads a block puzzle from its picture and its keys.

use std::collections::BTreeMap;

use super::entry::{Entry, unquote};
use super::format::Format;
use super::frame::Frame;
use super::prose;
use super::write::{self, listing_order};
use crate::Puzzle;
use crate::blocks::{Axis, Board, Cell, Layout, MAX_SIDE, Metric, Piece, PieceKind, Shape};
use crate::notation::lines::{self, Line, excerpt};

pub(super) const FORMAT: Format = Format {
    keys: &["metric", "ruby", "goals", "horizontal", "vertical", "covered gates"],
    has_size: true,
    read: |frame| board(frame).map(Puzzle::Blocks),
    write: |puzzle| puzzle.blocks().map(|board| (write::block_keys(board), write::picture(board))),
};

/// Marks that part or quote things, and so are in no bare label.
const RESERVED: [char; 10] = ['.', '#', '"', ',', ';', ':', '/', '|', '(', ')'];
const MAX_CELLS: usize = MAX_SIDE as usize;

/// What the picture shows, besides blockers and gates.
#[derive(Default)]
struct Drawn {
    pieces: BTreeMap<String, Vec<Cell>>,
    goal: Vec<Cell>,
}

fn board(frame: &Frame) -> Result<Board, String> {
    let top = frame.rows[0];
    let (mut layout, goal) = pictured(frame, Metric::Step)?;
    let pieces = &mut layout.pieces;
    let ruby = match frame.get("ruby") {
        Some(entry) => find(pieces, entry.words()).map_err(|cause| entry.line.fault(cause))?,
        None => find(pieces, "R").or_else(|_| find(pieces, "r")).map_err(|_| {
            top.fault("the picture has no ruby; draw it as R, or name it as in `ruby: A` (a title starts with //)")
        })?,
    };
    pieces[ruby].kind = PieceKind::Ruby;
    pieces[ruby].goal = marked_goal(&pieces[ruby], goal).map_err(|cause| top.fault(cause))?;
    for entry in &frame.entries {
        apply(entry, &mut layout, Some(ruby)).map_err(|cause| entry.line.fault(cause))?;
    }
    if layout.pieces[ruby].goal.is_none() {
        return Err(
            top.fault("the ruby has no goal; mark it with *, or add a line such as `goal: 2,3`")
        );
    }
    layout.pieces.sort_by(listing_order);
    layout.gates.sort_unstable();
    layout.gates.dedup();
    Board::new(layout).map_err(|error| top.fault(error))
}

/// A warning for a board that is drawn as Rush Hour is, but does not say how its pieces move.
pub(super) fn doubt(frame: &Frame, board: &Board) -> Option<String> {
    let ruby = board.ruby();
    let right_end = Cell::new(board.width - ruby.shape.width(), ruby.corner.y);
    let is_like_rush_hour =
        ["metric", "horizontal", "vertical"].iter().all(|it| frame.get(it).is_none())
            && board.width == board.height
            && board.pieces.len() > 2
            && board.pieces.iter().all(|piece| piece.shape.bar_axis().is_some())
            && ruby.shape.height() == 1
            && ruby.goal == Some(right_end);
    is_like_rush_hour.then(|| {
        "it looks like Rush Hour, but as a text grid its pieces slide any way, a step at a time; \
         --from rush reads it as Rush Hour, and `metric: step` keeps it as it is"
            .into()
    })
}

/// Whether `entry` is `outside: ~`, without which `~` is a label like any other.
pub(super) fn is_outside_mark(entry: &Entry) -> bool {
    entry.is("outside") && entry.words().trim() == "~"
}

/// All that the picture shows, in the frame's metric or else the `usual` one, and the cells marked
/// `*`.
pub(super) fn pictured(frame: &Frame, usual: Metric) -> Result<(Layout, Vec<Cell>), String> {
    let (mut layout, drawn) = picture(frame)?;
    layout.metric = frame.get("metric").map_or(Ok(usual), Entry::word)?;
    for (id, cells) in drawn.pieces {
        let (shape, corner) = Shape::of(cells).expect("a label is on some cell");
        layout.pieces.push(Piece::new(id, PieceKind::of(&shape), shape, corner));
    }
    Ok((layout, drawn.goal))
}

fn picture(frame: &Frame) -> Result<(Layout, Drawn), String> {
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
    let mut layout = Layout::new(width.min(MAX_CELLS) as u8, height as u8, Metric::Step);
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

/// The index of the piece with the label `text`.
pub(super) fn find(pieces: &[Piece], text: &str) -> Result<usize, String> {
    let id = unquote(text)?;
    let index = pieces.iter().position(|piece| piece.id == id);
    index.ok_or_else(|| format!("the picture has no piece {}", excerpt(&id)))
}

/// The goal that the `*` `marks` give the ruby.
pub(super) fn marked_goal(ruby: &Piece, marks: Vec<Cell>) -> Result<Option<Cell>, String> {
    match Shape::of(marks) {
        Some((shape, _)) if shape != ruby.shape && shape.cells().len() > 1 => {
            Err("the * marks do not have the ruby's shape; mark all of its goal, or only the \
             top-left corner"
                .into())
        }
        marked => Ok(marked.map(|(_, corner)| corner)),
    }
}

/// Gives the picture of a door or an ice level its axes, goals and outside cells, and puts its
/// pieces in order.
pub(super) fn apply_all(frame: &Frame, floor: &mut Layout) -> Result<(), String> {
    floor.pieces.sort_by(listing_order);
    let ruby = floor.pieces.iter().position(Piece::is_ruby);
    for entry in &frame.entries {
        apply(entry, floor, ruby).map_err(|cause| entry.line.fault(cause))?;
        if entry.is("outside") && !is_outside_mark(entry) {
            floor.outside.extend(outside_cells(entry).map_err(|cause| entry.line.fault(cause))?);
        }
    }
    floor.outside.sort_unstable();
    floor.outside.dedup();
    Ok(())
}

/// The cells that an `outside` line lists.
pub(super) fn outside_cells(entry: &Entry) -> Result<Vec<Cell>, &'static str> {
    words(entry)
        .chunks(2)
        .map(|place| cell(place).ok_or("write each outside cell as x,y, or ~ alone"))
        .collect()
}

/// Does what `entry` says, if it lists axes, gates or goals.
fn apply(entry: &Entry, layout: &mut Layout, ruby: Option<usize>) -> Result<(), String> {
    let words = words(entry);
    let pieces = &mut layout.pieces;
    if let Ok(axis @ (Axis::Horizontal | Axis::Vertical)) = entry.key.parse() {
        for word in words {
            let index = find(pieces, word)?;
            if ![Axis::Both, axis].contains(&std::mem::replace(&mut pieces[index].axis, axis)) {
                return Err(format!("piece {} is both horizontal and vertical", excerpt(word)));
            }
        }
    } else if entry.is("covered gates") {
        for place in words.chunks(2) {
            layout.gates.push(cell(place).ok_or("write each gate as x,y")?);
        }
    } else if entry.is("goals") {
        // The ruby's goal may come first without its label.
        let (bare, labelled) = words.split_at(if words.len() % 3 == 2 { 2 } else { 0 });
        let labelled = labelled.chunks(3).map(|goal| (Some(goal[0]), &goal[1..]));
        for (label, place) in bare.chunks(2).map(|place| (None, place)).chain(labelled) {
            let goal = cell(place).ok_or(
                "write a goal as x,y from 0, after its piece's label, as in `R 2,3; a 0,0`",
            )?;
            let index = match label {
                Some(label) => find(pieces, label)?,
                None => {
                    ruby.ok_or("there is no piece R, so a goal must follow its piece's label")?
                }
            };
            if let Some(other) = pieces[index].goal.replace(goal).filter(|&other| other != goal) {
                return Err(format!("piece {:?} already has a goal, at {other}", pieces[index].id));
            }
        }
    }
    Ok(())
}

/// The labels and numbers that `entry` lists.
pub(super) fn words<'a>(entry: &Entry<'a>) -> Vec<&'a str> {
    words_of(entry.words())
}

pub(super) fn words_of(text: &str) -> Vec<&str> {
    let is_gap = |mark: char| mark.is_whitespace() || ",;()".contains(mark);
    lines::split(text, is_gap).take(4096).collect()
}

pub(super) fn cell(place: &[&str]) -> Option<Cell> {
    let number = |word| lines::digits(word)?.parse().ok();
    let &[x, y] = place else { return None };
    Some(Cell::new(number(x)?, number(y)?))
}

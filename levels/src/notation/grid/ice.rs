//! Reads and writes an ice puzzle: the picture of a block puzzle, under keys of its own.
//!
//! ```text
//! kind: ice
//! motion: tilt
//! walls: right 1,0 0,1; bottom 2,0
//! holes: green 2,1
//! colours: green a
//!
//! a.b
//! R..
//! .#*
//! ```

use super::blocks::{apply_all, cell, find, marked_goal, pictured, words_of};
use super::colours::{self, groups};
use super::entry::{Entry, unquote};
use super::format::{Format, Written};
use super::frame::Frame;
use super::scattered;
use super::write::{floor_keys, goals, label, list, picture, place};
use crate::Puzzle;
use crate::blocks::{Cell, Metric, PieceKind, Side};
use crate::ice::{Board, Colour, Edge, Hole, Layout, Motion, Piece, Wall};

pub(super) const FORMAT: Format = Format {
    keys: &[
        "motion",
        "edge",
        "goals",
        "walls",
        "holes",
        "colours",
        "horizontal",
        "vertical",
        "opals",
        "separate",
        "singles",
    ],
    has_size: true,
    read: |frame| board(frame).map(Puzzle::Ice),
    write: |puzzle| puzzle.ice().map(write),
};

fn board(frame: &Frame) -> Result<Board, String> {
    let top = frame.rows[0];
    let (mut floor, goal) = pictured(frame, Metric::Slide)?;
    if !floor.gates.is_empty() {
        return Err(top.fault("an ice level has no gates; remove each -"));
    }
    match find(&floor.pieces, "R") {
        Ok(ruby) => {
            let ruby = &mut floor.pieces[ruby];
            (ruby.kind, ruby.goal) =
                (PieceKind::Ruby, marked_goal(ruby, goal).map_err(|it| top.fault(it))?);
        }
        Err(_) if goal.is_empty() => {}
        Err(_) => return Err(top.fault("* marks the goal of R, but the picture has no piece R")),
    }
    apply_all(frame, &mut floor)?;

    let mut layout = Layout::from(floor.clone());
    layout.motion = frame.get("motion").map(Entry::word).transpose()?.unwrap_or_default();
    layout.edge = frame.get("edge").map(Entry::word).transpose()?.unwrap_or_default();
    for (piece, colour) in layout.pieces.iter_mut().zip(colours::read(frame, &floor)?) {
        piece.colour = colour;
    }
    for entry in &frame.entries {
        let fault = |cause| entry.line.fault(cause);
        if entry.is("walls") {
            layout.walls.extend(read_walls(entry.words()).map_err(fault)?);
        } else if entry.is("holes") {
            layout.holes.extend(read_holes(entry.words()).map_err(fault)?);
        }
    }
    let part = |(drawn, id, shape, corner): (usize, _, _, _)| Piece {
        id,
        shape,
        corner,
        ..layout.pieces[drawn].clone()
    };
    layout.pieces = scattered::parts(frame, &floor)?.into_iter().map(part).collect();
    Board::new(layout).map_err(|error| top.fault(error))
}

/// Each cell of a line such as `word 1,0 2,3; other 0,0`, with what `read` makes of its word.
fn labelled_cells<T: Clone>(
    text: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Option<Vec<(Cell, T)>> {
    let mut all = Vec::new();
    for group in groups(text).map(words_of).filter(|words| !words.is_empty()) {
        let label = read(group[0]).filter(|_| group.len() > 1)?;
        for place in group[1..].chunks(2) {
            all.push((cell(place)?, label.clone()));
        }
    }
    Some(all)
}

/// Reads the value of a `walls` line, as in `right 1,0 0,1; bottom 2,0`.
pub fn read_walls(text: &str) -> Result<Vec<Wall>, String> {
    let walls = labelled_cells(text, |word| word.parse::<Side>().ok());
    let walls =
        walls.ok_or("write walls as a side and its cells, as in `right 1,0 0,1; bottom 2,0`")?;
    Ok(walls.into_iter().map(|(cell, side)| Wall::new(cell, side)).collect())
}

/// Reads the value of a `holes` line, as in `green 2,2; red 0,0 4,4`.
fn read_holes(text: &str) -> Result<Vec<Hole>, String> {
    let holes = labelled_cells(text, |word| Some(Colour::new(&unquote(word).ok()?)));
    let holes =
        holes.ok_or("write holes as a colour and its cells, as in `green 2,2; red 0,0 4,4`")?;
    Ok(holes.into_iter().map(|(cell, colour)| Hole::new(cell, colour)).collect())
}

/// The line that [`labelled_cells`] reads, unless there are no `cells`. It keeps their order.
fn labelled_line(cells: Vec<(String, Cell)>) -> Option<String> {
    let run = |run: &[(String, Cell)]| {
        Some(format!("{} {}", run[0].0, list(run.iter().map(|it| place(it.1)), " ")?))
    };
    list(cells.chunk_by(|one, next| one.0 == next.0).filter_map(run), "; ")
}

/// The value of a `walls` line, unless there are none.
pub fn write_walls(walls: &[Wall]) -> Option<String> {
    let mut walls = walls.to_vec();
    walls.sort_by_key(|wall| wall.side as u8);
    labelled_line(walls.iter().map(|wall| (wall.side.to_string(), wall.cell)).collect())
}

/// The value of a `holes` line, unless there are none.
fn write_holes(holes: &[Hole]) -> Option<String> {
    labelled_line(holes.iter().map(|hole| (label(hole.colour.name()).into(), hole.cell)).collect())
}

fn write(board: &Board) -> Written {
    let floor = board.as_blocks();
    let mut keys = vec![
        ("motion", (board.motion != Motion::Single).then(|| board.motion.to_string())),
        ("edge", (board.edge != Edge::Wall).then(|| board.edge.to_string())),
        ("goals", goals(&floor)),
        ("walls", write_walls(&board.walls)),
        ("holes", write_holes(&board.holes)),
        ("colours", colours::write(board.pieces.iter().map(|it| (&*it.id, it.colour.as_ref())))),
    ];
    keys.extend(floor_keys(&floor));
    keys.push(scattered::write(&floor));
    (keys, picture(&floor))
}

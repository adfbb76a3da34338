//! Reads and writes a door puzzle: the picture of a block puzzle, under keys of its own.
//!
//! ```text
//! kind: doors
//! doors: red right 2,0 1; blue top 0,0 2
//! colours: blue c; red a
//! locks: c 1
//!
//! a.b
//! cc.
//! ```

use super::blocks::{apply_all, cell, find, pictured, words, words_of};
use super::entry::{Entry, unquote};
use super::format::{Format, Written};
use super::frame::Frame;
use super::write::{floor_keys, label, list, picture, place};
use super::{colours, scattered};
use crate::Puzzle;
use crate::blocks::{self, Metric};
use crate::doors::{Board, Colour, Door, Layout, Piece};
use crate::notation::lines;

pub(super) const FORMAT: Format = Format {
    keys: &[
        "metric",
        "doors",
        "colours",
        "locks",
        "horizontal",
        "vertical",
        "opals",
        "separate",
        "singles",
    ],
    has_size: true,
    read: |frame| board(frame).map(Puzzle::Doors),
    write: |puzzle| puzzle.doors().map(write),
};

fn board(frame: &Frame) -> Result<Board, String> {
    let top = frame.rows[0];
    let (mut floor, goal) = pictured(frame, Metric::Drag)?;
    if !goal.is_empty() || !floor.gates.is_empty() {
        return Err(top.fault("a doors level has no goals and no gates; remove each * and -"));
    }
    apply_all(frame, &mut floor)?;
    let mut layout = Layout::from(floor.clone());
    for (piece, colour) in layout.pieces.iter_mut().zip(colours::read(frame, &floor)?) {
        piece.colour = colour;
    }
    for entry in &frame.entries {
        add(entry, &floor, &mut layout).map_err(|cause| entry.line.fault(cause))?;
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

/// Does what `entry` says, if it is about doors. `floor` has the pieces of `layout`.
fn add(entry: &Entry, floor: &blocks::Layout, layout: &mut Layout) -> Result<(), String> {
    if entry.is("doors") {
        layout.doors.extend(read_doors(entry.words())?);
    } else if entry.is("locks") {
        for lock in words(entry).chunks(2) {
            let count = lock.get(1).and_then(|word| number(word)).ok_or(
                "write a lock as its piece and how many pieces must leave first, as in `a 2; b 5`",
            )?;
            layout.pieces[find(&floor.pieces, lock[0])?].locked_until = count;
        }
    }
    Ok(())
}

/// Reads the value of a `doors` line, as in `red right 2,0 1; blue top 0,0 2`.
pub fn read_doors(text: &str) -> Result<Vec<Door>, String> {
    let how = "write a door as its colour, side, first cell and length, as in `red right 2,0 1`";
    words_of(text).chunks(5).map(|words| door(words).ok_or_else(|| how.into())).collect()
}

/// The value of a `doors` line, unless there are none.
pub fn write_doors(doors: &[Door]) -> Option<String> {
    let words = |door: &Door| {
        format!("{} {} {} {}", label(door.colour.name()), door.side, place(door.start), door.length)
    };
    list(doors.iter().map(words), "; ")
}

fn door(words: &[&str]) -> Option<Door> {
    let &[colour, side, x, y, length] = words else { return None };
    let colour = Colour::new(&unquote(colour).ok()?);
    Some(Door::new(colour, cell(&[x, y])?, side.parse().ok()?, number(length)?))
}

fn number(word: &str) -> Option<u8> {
    lines::digits(word)?.parse().ok()
}

fn write(board: &Board) -> Written {
    let mut pieces: Vec<&Piece> = board.pieces.iter().collect();
    pieces.sort_by_key(|piece| (piece.id.len(), &piece.id));

    let locked = pieces.iter().filter(|piece| piece.locked_until > 0);
    let locks = locked.map(|piece| format!("{} {}", label(&piece.id), piece.locked_until));

    let floor = board.as_blocks();
    let [horizontal, vertical, outside] = floor_keys(&floor);
    let keys = vec![
        ("metric", Some(board.metric.to_string())),
        ("doors", write_doors(&board.doors)),
        ("colours", colours::write(pieces.iter().map(|it| (&*it.id, it.colour.as_ref())))),
        ("locks", list(locks, "; ")),
        horizontal,
        vertical,
        outside,
        scattered::write(&floor),
    ];
    (keys, picture(&floor))
}

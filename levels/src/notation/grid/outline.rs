//! Reads the `outside` and `exit` lines.
//!
//! They change no rule, and may be a person's notes, so one that does not fit is only skipped.

use super::blocks::{is_outside_mark, outside_cells};
use super::entry::Entry;
use super::frame::Frame;
use crate::Puzzle;
use crate::blocks::Board;

const KEYS: &[&str] = &["outside", "exit"];

pub(super) fn is_key(entry: &Entry) -> bool {
    KEYS.iter().any(|key| entry.is(key))
}

/// Gives `puzzle` the outline and the exit of `frame`, and returns the warnings.
pub(super) fn read(frame: &Frame, puzzle: &mut Puzzle) -> Vec<String> {
    let mut warnings = Vec::new();
    // An exit may lie against outside cells, so those come first.
    for entry in KEYS.iter().flat_map(|key| frame.entries.iter().filter(|it| it.is(key))) {
        let applied = match puzzle {
            Puzzle::Blocks(board) => apply(entry, board),
            // Its own reader has taken these.
            Puzzle::Doors(_) | Puzzle::Ice(_) if entry.is("outside") => Ok(()),
            _ => Err("only a level of blocks has that key".into()),
        };
        if let Err(cause) = applied {
            warnings.push(format!("line {} is skipped: {cause}", entry.line.number));
        }
    }
    // What `show` prints names its ruby, and means what it says.
    let has_label = |board: &Board| board.pieces.iter().any(|piece| piece.id == "~");
    if frame.get("ruby").is_none() && puzzle.blocks().is_some_and(has_label) {
        warnings.push("~ is taken for a piece; `outside: ~` makes it the outside".into());
    }
    warnings
}

fn apply(entry: &Entry, board: &mut Board) -> Result<(), String> {
    if entry.is("exit") {
        let side = entry.words().trim().trim_matches('"').parse();
        return match (side.map_err(|_| "an exit is top, right, bottom or left")?, board.exit) {
            (side, Some(other)) if side != other => Err(format!("the exit is on the {other}")),
            (side, _) => board.set_exit(side),
        };
    } else if is_outside_mark(entry) {
        return Ok(());
    }
    let mut cells = board.outside.clone();
    cells.extend(outside_cells(entry)?);
    cells.sort_unstable();
    cells.dedup();
    board.set_outside(cells)
}

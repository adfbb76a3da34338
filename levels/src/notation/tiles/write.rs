//! Writes a board on one line or in rows, and its target.

use crate::Level;
use crate::notation::unfit::write_each;
use crate::notation::{Notation, Unfit};
use crate::tiles::{Board, NamedTarget};

/// A line for each level: its rows, parted by slashes.
pub fn write_all(levels: &[Level]) -> Result<String, Unfit> {
    let line = |_, level: &Level| match level.puzzle.tiles() {
        Some(board) if board.has_usual_target() => Ok(format!("{board}\n")),
        Some(_) => Err("its target is not blank-last".into()),
        None => Err(format!("its kind is {}, not tiles", level.puzzle.kind())),
    };
    Ok(write_each(Notation::Tiles, levels, line)?.concat())
}

/// The rows of `board` in aligned columns, each ending in a line break. The blank is a dot.
pub fn picture(board: &Board) -> String {
    let column = (board.tiles().len() - 1).to_string().len();
    let cell = |&tile: &u16| match tile {
        0 => format!("{:>column$}", '.'),
        _ => format!("{tile:column$}"),
    };
    let row = |tiles: &[u16]| tiles.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    board.tiles().chunks(board.width().into()).map(row).collect()
}

/// The target on one line, unless it is the usual one.
pub(in crate::notation) fn target(board: &Board) -> Option<String> {
    if board.has_usual_target() {
        None
    } else if board.target().is_sorted() {
        Some(NamedTarget::BlankFirst.to_string())
    } else {
        let solved = Board::new(board.width(), board.height(), board.target().into());
        Some(solved.expect("a target is a board").to_string())
    }
}

//! What differs between the kinds of puzzle in this notation.

use super::frame::Frame;
use super::{board, picture, scattered, sudoku, tiles};
use crate::{Kind, Puzzle, notation};

/// The keys of a `kind`, beside those that every level has.
pub(super) fn keys(kind: Kind) -> Vec<&'static str> {
    let mut keys = Vec::from_iter(board::lines(kind).map(|line| line.key));
    match kind {
        Kind::Doors | Kind::Ice => keys.extend(scattered::KEYS),
        Kind::Tiles => keys.extend(tiles::KEYS),
        Kind::Blocks | Kind::Sudoku => {}
    }
    keys.extend(["length", "at least"].into_iter().filter(|_| kind.has_par()));
    keys
}

/// Whether a level may have several lines with this `key`.
pub(super) fn is_list(key: &str) -> bool {
    let mut lines = Kind::BOARDS.iter().flat_map(|&kind| board::lines(kind));
    lines.any(|line| line.key == key && line.is_list) || scattered::KEYS.contains(&key)
}

pub(super) fn read(
    frame: &Frame,
    kind: Kind,
    warnings: &mut Vec<String>,
) -> Result<Puzzle, String> {
    match kind {
        Kind::Tiles => tiles::read(frame).map(Puzzle::Tiles),
        Kind::Sudoku => sudoku::read(frame).map(Puzzle::Sudoku),
        _ => board::read(frame, kind, warnings).map(Puzzle::Board),
    }
}

/// A puzzle's own keys, with no value for those to leave out, and its picture.
pub(super) fn write(puzzle: &Puzzle) -> (Vec<(&'static str, Option<String>)>, String) {
    match puzzle {
        Puzzle::Board(it) => (board::write(it), picture::picture(it)),
        Puzzle::Tiles(it) => {
            (vec![("target", notation::tiles::target(it))], notation::tiles::picture(it))
        }
        Puzzle::Sudoku(givens) => (Vec::new(), notation::sudoku::picture(givens)),
    }
}

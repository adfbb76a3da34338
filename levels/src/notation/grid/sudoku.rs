//! Reads a Sudoku from its picture.

use super::frame::Frame;
use crate::notation::sudoku;
use crate::sudoku::Board;

pub(super) fn read(frame: &Frame) -> Result<Board, String> {
    if let Some(entry) = frame.get("par").or(frame.get("stars")) {
        return Err(entry
            .line
            .fault(format_args!("a Sudoku has no {}; it has a grade", entry.key)));
    }
    match frame.get("size") {
        Some(entry) if entry.numbers() != Some([9, 9]) => Err(entry.must_be("9x9")),
        _ => sudoku::read_picture(&frame.rows),
    }
}

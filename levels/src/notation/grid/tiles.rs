//! Reads a tile puzzle from its picture and its keys.

use super::entry::Entry;
use super::frame::Frame;
use crate::notation::tiles;
use crate::tiles::Board;

pub(super) const KEYS: [&str; 1] = ["target"];

pub(super) fn read(frame: &Frame) -> Result<Board, String> {
    let size = |entry: &Entry| entry.numbers().ok_or_else(|| entry.must_be("as in 4x4"));
    let size = frame.get("size").map(size).transpose()?;
    let board = tiles::read_picture(&frame.rows, size)?;
    let (width, height) = (board.width(), board.height());
    if let Some([across, down]) = size.filter(|&size| size != [width, height]) {
        return Err(frame.rows[0].fault(format_args!(
            "the size is {across}×{down}, but the picture is {width}×{height}"
        )));
    }
    let Some(entry) = frame.get("target") else { return Ok(board) };
    let target = tiles::read_target(entry.words(), width, height);
    let board = target.and_then(|it| board.with_target(it).map_err(|error| error.to_string()));
    board.map_err(|cause| entry.line.fault(cause))
}

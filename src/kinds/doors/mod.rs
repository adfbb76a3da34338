//! What is reported of coloured pieces that leave through doors.

mod measures;
mod stages;

use slidegen_levels::notation::grid;
use slidegen_levels::words::count;

use super::board::Report;
use super::sliding;
use crate::Answer;
use crate::board::{Board, Move};
use crate::keys::Keys;
use crate::text::indented;

pub(super) const REPORT: Report =
    Report { columns: measures::COLUMNS, measures: measures::of, describe, keys };

fn describe(board: &Board, moves: &[Move], answer: &Answer) -> Vec<String> {
    let told = sliding::told(&stages::of(board, moves), answer);
    let detours = count(board.detours(moves.len() as u32) as usize, "detour");
    let parts = format!("{} and {detours}", count(board.coloured().count(), "exit"));
    vec![indented(&grid::picture(board)), told, indented(&parts)]
}

fn keys(board: &Board, moves: &[Move], answer: &Answer) -> Keys {
    let keys = Keys::default().with("detours", board.detours(moves.len() as u32));
    keys.and(sliding::keys(moves, || stages::of(board, moves), answer))
}

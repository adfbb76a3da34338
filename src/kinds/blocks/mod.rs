//! What is reported of sliding blocks.

mod measures;
mod stages;

use slidegen_levels::notation::grid;
use slidegen_levels::notation::json::wire;

use super::board::Report;
use super::sliding;
use crate::Answer;
use crate::board::{Board, Move};
use crate::keys::Keys;
use crate::text::{indented, numbered};

pub(super) const REPORT: Report =
    Report { columns: measures::COLUMNS, measures: measures::of, describe, keys };

fn describe(board: &Board, moves: &[Move], answer: &Answer) -> Vec<String> {
    let told = match answer.explains() {
        true => numbered(stages::of(board, moves).iter().map(ToString::to_string)),
        false => numbered(moves.iter().map(sliding::words)),
    };
    vec![indented(&grid::picture(board)), told]
}

fn keys(board: &Board, moves: &[Move], answer: &Answer) -> Keys {
    let stages = || Vec::from_iter(stages::of(board, moves).iter().map(stages::Stage::keys));
    Keys::default()
        .with("solution", Vec::from_iter(moves.iter().map(wire::Move::from)))
        .with("stages", answer.explains().then(stages))
}

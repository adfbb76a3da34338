//! What is reported of pieces that slide until they hit something.

mod measures;
mod stages;

use slidegen_levels::notation::grid;

use super::board::Report;
use super::sliding;
use crate::board::{Board, Move};
use crate::keys::Keys;
use crate::text::indented;
use crate::{Answer, Puzzle};

pub(super) const REPORT: Report =
    Report { columns: measures::COLUMNS, measures: measures::of, describe, keys };

fn describe(board: &Board, moves: &[Move], answer: &Answer) -> Vec<String> {
    // The picture shows no goal, wall or hole.
    let shown = grid::picture(board) + &grid::rules(&Puzzle::Board(board.clone()));
    vec![indented(&shown), sliding::told(&stages::of(board, moves), answer)]
}

fn keys(board: &Board, moves: &[Move], answer: &Answer) -> Keys {
    sliding::keys(moves, || stages::of(board, moves), answer)
}

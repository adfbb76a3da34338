//! A level on one line, as a pack's recipe records those that it must not repeat.
//!
//! Packs store these lines, so every form must stay readable. Each but that of blocks starts with
//! its kind and `;`.

use slidegen_levels::notation::json::wire;
use slidegen_levels::notation::{grid, json};
use slidegen_levels::{Kind, Level, Puzzle, Solution};

use super::block_memo;
use crate::tiles;

pub(crate) fn write(level: &Level) -> String {
    let mut bare = Level::new(level.puzzle.clone());
    match &level.puzzle {
        Puzzle::Board(board) if board.kind == Kind::Blocks => block_memo::write(
            board,
            level.solution.as_ref().and_then(Solution::moves).unwrap_or_default(),
        ),
        // The text grid has no tabs.
        Puzzle::Board(board) if board.kind == Kind::Doors => {
            format!("doors;{}", grid::write(&bare).replace('\n', "\t"))
        }
        // Unlike the text grid, JSON holds the solution.
        Puzzle::Board(_) => {
            bare.solution.clone_from(&level.solution);
            format!(
                "ice;{}",
                serde_json::to_string(&wire::Level::from(&bare)).expect("it is plain data")
            )
        }
        Puzzle::Tiles(board) => tiles::memo::write(board),
        Puzzle::Sudoku(givens) => format!("sudoku;{givens}"),
    }
}

/// The level of a `line`, unless that is damaged.
pub(crate) fn read(line: &str) -> Option<Level> {
    match line.split_once(';')? {
        ("doors", text) => grid::read(&text.replace('\t', "\n")).ok()?.pack.levels.pop(),
        ("ice", text) => json::read(text).ok()?.pack.levels.pop(),
        ("sudoku", text) => Some(Level::new(Puzzle::Sudoku(text.parse().ok()?))),
        ("tiles", _) => tiles::memo::read(line).map(Level::from),
        _ => block_memo::read(line).map(|(board, moves)| {
            let mut level = Level::from(board);
            level.solution = Some(Solution::Moves(moves));
            level
        }),
    }
}

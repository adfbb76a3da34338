//! What the generator needs of a kind of puzzle, and the one place that lists the kinds.
//!
//! A kind's module supplies a [`Maker`], a way to tell repeats and a memo. Slots, threads, shards, chapters and
//! resuming see only [`Level`]s, and so are the same for every kind.

use slidegen_levels::{Kind, Level, Puzzle, Solution, View};

use crate::budget::Budget;
use crate::dice::Dice;
use crate::shortfall::Advice;
use crate::slots::Miss;
use crate::{RecipeError, Repeats, Settings, Standard, blocks, sudoku, tiles};

/// What the chapters of a batch have in common, so that it is worked out once.
#[derive(Default)]
pub(crate) struct Shared {
    censuses: tiles::Censuses,
}

/// One try at filling a slot. A slot goes on to its next round when a level proves to be a repeat.
pub(crate) struct Turn {
    pub slot: usize,
    pub round: usize,
    pub dice: Dice,
}

/// The levels that one chapter asks for, checked.
pub(crate) trait Maker: Send + Sync {
    /// What its levels are held to.
    fn standard(&self) -> Standard;

    /// The work allowed for one slot, over all its rounds.
    fn allowance(&self) -> u64;

    /// About the bytes of `pack.json` that its average level takes for its board and solution. It
    /// errs on the high side.
    fn level_bytes(&self) -> u64;

    /// Looks for a finished level. What it gives depends on `turn` and on the work spent alone.
    fn find(&self, turn: Turn, budget: &mut Budget) -> Option<Level>;

    /// Whether its boards are of this puzzle's kind and size.
    fn has_boards_like(&self, puzzle: &Puzzle) -> bool;

    /// What the slots from `first` to `last` would have held, as in `5x5 with par 60..80`.
    fn describe(&self, first: usize, last: usize) -> String;

    /// Why those slots stayed empty, and what to change.
    fn advise(&self, first: usize, last: usize, miss: Miss) -> Advice;
}

/// Checks settings that already lie over their preset.
pub(crate) fn maker(
    settings: &Settings,
    count: usize,
    effort: u64,
    shared: &mut Shared,
) -> Result<Box<dyn Maker>, RecipeError> {
    Ok(match settings.kind() {
        Kind::Tiles => Box::new(tiles::Order::new(settings, count, effort, &mut shared.censuses)?),
        Kind::Sudoku => Box::new(sudoku::Order::new(settings, count, effort)?),
        _ => Box::new(blocks::Order::new(settings, count, effort)?),
    })
}

/// The rule for repeats of a puzzle that no recipe made.
pub(crate) fn usual_repeats(puzzle: &Puzzle) -> Repeats {
    match puzzle.view() {
        View::Blocks(_) => Repeats::default(),
        View::Tiles(_) => tiles::USUAL_REPEATS,
        View::Sudoku(_) => sudoku::USUAL_REPEATS,
    }
}

/// What puts a chapter's levels in order, the easiest first.
pub(crate) fn rank(level: &Level) -> u32 {
    match level.puzzle.view() {
        View::Blocks(_) | View::Tiles(_) => level.solution.as_ref().map_or(0, Solution::length),
        View::Sudoku(board) => sudoku::rank(level.grade, board),
    }
}

/// A level on one line, as a pack's recipe records those that it excluded.
pub(crate) fn memo(level: &Level) -> String {
    match level.puzzle.view() {
        View::Blocks(board) => blocks::memo::write(board, block_moves(level)),
        View::Tiles(board) => tiles::memo::write(board),
        View::Sudoku(board) => format!("sudoku;{board}"),
    }
}

/// The level of a [`memo`]; `None` if that is damaged.
pub(crate) fn read_memo(line: &str) -> Option<(Puzzle, Option<Solution>)> {
    Some(match line.split_once(';') {
        Some(("tiles", _)) => (Puzzle::Tiles(tiles::memo::read(line)?), None),
        Some(("sudoku", givens)) => (Puzzle::Sudoku(givens.parse().ok()?), None),
        _ => {
            let blocks::Candidate { board, solution } = blocks::memo::read(line)?;
            (Puzzle::Blocks(board), Some(Solution::Blocks(solution)))
        }
    })
}

fn block_moves(level: &Level) -> &[slidegen_levels::blocks::Move] {
    level.solution.as_ref().and_then(Solution::blocks).unwrap_or_default()
}

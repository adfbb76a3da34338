//! A solution as stages: runs of detours that open a way, and runs of pieces that leave.

use std::fmt;

use slidegen_levels::notation::grid;
use slidegen_levels::notation::json::wire;
use slidegen_levels::words::count;

use crate::blocks::Move;
use crate::doors::Board;
use crate::keys::Keys;
use crate::kinds::sliding::words;

/// The most pieces that a stage names.
const MOST_NAMED: usize = 6;

/// Some moves in a row, and what they are for. It displays as that, and then the moves.
pub(super) struct Stage<'a> {
    /// Whether each of its moves takes a piece out. If not, none does.
    is_leaving: bool,
    /// The ids of the pieces that leave, or of the one that it makes way for.
    pieces: Vec<&'a str>,
    moves: &'a [Move],
}

/// The stages of a `solution` of `board`, which hold each of its moves once, in order.
pub(super) fn of<'a>(board: &Board, solution: &'a [Move]) -> Vec<Stage<'a>> {
    // In a solution every coloured piece leaves, and so does that by its last move.
    let is_exit = |index: usize| {
        let piece = &solution[index].piece;
        board.coloured().any(|it| it.id == *piece)
            && solution[index + 1..].iter().all(|it| it.piece != *piece)
    };
    let exits = Vec::from_iter((0..solution.len()).map(is_exit));
    let mut rest = solution;
    let stage = |run: &[bool]| {
        let (moves, later) = rest.split_at(run.len());
        rest = later;
        let named = if run[0] { moves } else { &later[..later.len().min(1)] };
        Stage {
            is_leaving: run[0],
            pieces: named.iter().map(|it| it.piece.as_str()).collect(),
            moves,
        }
    };
    exits.chunk_by(|one, next| one == next).map(stage).collect()
}

impl Stage<'_> {
    /// Each of its moves in words.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.moves.iter().map(|it| words(it) + if self.is_leaving { " and out" } else { "" })
    }

    pub fn keys(&self) -> Keys {
        Keys::default()
            .with("text", self.text())
            .with("moves", String::from_iter(self.moves.iter().map(Move::letters)))
            .with("purpose", if self.is_leaving { "leave" } else { "open" })
            .with("pieces", &self.pieces)
            .with("count", self.moves.len())
            .with("solution", Vec::from_iter(self.moves.iter().map(wire::Move::from)))
    }

    fn text(&self) -> String {
        let labels = Vec::from_iter(self.pieces.iter().map(|id| grid::label(id)));
        let named = match &labels[..] {
            [only] => only.to_string(),
            [others @ .., last] if labels.len() <= MOST_NAMED => {
                format!("{} and {last}", others.join(", "))
            }
            all => count(all.len(), "piece"),
        };
        if self.is_leaving {
            format!("take {named} out")
        } else {
            format!("open a way out for {named}")
        }
    }
}

impl fmt::Display for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.text(), count(self.moves.len(), "move"))?;
        self.lines().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

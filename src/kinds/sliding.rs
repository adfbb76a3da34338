//! What blocks, doors and ice each fill in: their measures, and the stages of a solution.

use slidegen_levels::notation::grid;
use slidegen_levels::notation::json::wire;
use slidegen_levels::words::count;

use crate::board::{Board, Move};
use crate::keys::Keys;
use crate::measures::Column;
use crate::text::listed;

/// The most pieces that a stage names.
pub(super) const MAX_NAMED: usize = 6;

/// What differs between the kinds of board.
pub(super) struct Reporting {
    pub columns: &'static [Column],
    /// The positions that its solver searches in a few seconds.
    pub proof_positions: u64,
    /// The stages of a solution, which hold each of its moves once, in order.
    pub stages: for<'a> fn(&Board, &'a [Move]) -> Vec<Stage<'a>>,
}

/// Some moves in a row, and what they are for.
pub(super) struct Stage<'a> {
    /// A word for programs.
    pub purpose: &'static str,
    pub text: String,
    /// The ids of the pieces that the text names.
    pub pieces: Vec<String>,
    pub moves: &'a [Move],
    /// The moves in words.
    pub lines: Vec<String>,
    /// For each of those, the part that mechanics have in it. It may be empty where none has any.
    pub notes: Vec<Vec<String>>,
}

impl Stage<'_> {
    /// Its text, and under that each move with its notes.
    pub fn explained(&self) -> String {
        let mut text = format!("{}: {}", self.text, count(self.moves.len(), "move"));
        for (index, line) in self.lines.iter().enumerate() {
            text += &format!("\n  {line}");
            text.extend(
                self.notes.get(index).into_iter().flatten().map(|it| format!("\n    - {it}")),
            );
        }
        text
    }

    pub fn keys(&self) -> Keys {
        Keys::default()
            .with("text", &self.text)
            .with("moves", String::from_iter(self.moves.iter().map(Move::letters)))
            .with("purpose", self.purpose)
            .with("pieces", &self.pieces)
            .with("notes", Some(self.notes.concat()).filter(|notes| !notes.is_empty()))
            .with("count", self.moves.len())
            .with("solution", Vec::from_iter(self.moves.iter().map(wire::Move::from)))
    }
}

/// A move as in `a right 2, down`, or `tilt left`.
pub(super) fn words(it: &Move) -> String {
    let piece =
        if it.piece.is_empty() { "tilt".into() } else { grid::label(&it.piece).to_string() };
    format!("{piece} {}", it.words())
}

/// Pieces as in `a, b and c`.
pub(super) fn names(ids: &[String]) -> String {
    listed(ids.iter().map(|id| grid::label(id)), MAX_NAMED, "others")
}

//! Making and telling moves, for the kinds whose pieces slide.

use slidegen_levels::notation::grid;
use slidegen_levels::notation::json::wire;
use slidegen_levels::words::count;

use crate::board::Move;
use crate::keys::Keys;
use crate::text::numbered;
use crate::{Action, Answer, Puzzle};

/// The most pieces that a stage names.
const MOST_NAMED: usize = 6;

/// [`Operations::play`](super::Operations::play).
pub(super) fn play(puzzle: Puzzle, action: &Action) -> Result<Puzzle, String> {
    let Action::Slide(slide) = action else { return Err("only a Sudoku takes digits".into()) };
    puzzle.after(std::slice::from_ref(slide)).map_err(|illegal| illegal.reason)
}

/// A move as in `a right 2, down`.
pub(super) fn words(it: &Move) -> String {
    format!("{} {}", grid::label(&it.piece), it.words())
}

/// Some moves in a row, and what they are for.
pub(super) struct Stage<'a> {
    /// A word for programs.
    pub purpose: &'static str,
    pub text: String,
    /// The ids of the pieces that the text names.
    pub pieces: Vec<String>,
    pub moves: &'a [Move],
    /// Each move in words.
    pub lines: Vec<String>,
}

/// Pieces as in `a, b and c`.
pub(super) fn names(ids: &[String]) -> String {
    match &Vec::from_iter(ids.iter().map(|id| grid::label(id)))[..] {
        [only] => only.to_string(),
        [others @ .., last] if ids.len() <= MOST_NAMED => {
            format!("{} and {last}", others.join(", "))
        }
        all => count(all.len(), "piece"),
    }
}

/// A numbered list of the moves, or of the stages if the `answer` is to explain.
pub(super) fn told(stages: &[Stage], answer: &Answer) -> String {
    let explained = |Stage { text, moves, lines, .. }: &Stage| {
        format!("{text}: {}\n  {}", count(moves.len(), "move"), lines.join("\n  "))
    };
    numbered(match answer.explains() {
        true => Vec::from_iter(stages.iter().map(explained)).into_iter(),
        false => Vec::from_iter(stages.iter().flat_map(|it| it.lines.clone())).into_iter(),
    })
}

/// The `solution` in JSON, and its `stages` if the `answer` is to explain.
pub(super) fn keys<'a>(
    solution: &[Move],
    stages: impl Fn() -> Vec<Stage<'a>>,
    answer: &Answer,
) -> Keys {
    let with_moves = |keys: Keys, moves: &[Move]| {
        keys.with("solution", Vec::from_iter(moves.iter().map(wire::Move::from)))
    };
    let of_stage = |Stage { purpose, text, pieces, moves, .. }: Stage| {
        let keys = Keys::default()
            .with("text", text)
            .with("moves", String::from_iter(moves.iter().map(Move::letters)));
        with_moves(
            keys.with("purpose", purpose).with("pieces", pieces).with("count", moves.len()),
            moves,
        )
    };
    let stages = answer.explains().then(|| Vec::from_iter(stages().into_iter().map(of_stage)));
    with_moves(Keys::default(), solution).with("stages", stages)
}

//! Describing a tile puzzle's solution.

use crate::tiles::{Board, Direction, Plan, letters, plan};
use crate::{Answer, Outcome};
use slidegen_levels::notation::tiles::picture;

use crate::keys::Keys;
use crate::text::{Stage, indented, numbered};

/// The most moves for which the tiles are named. No 15-puzzle needs more.
const SHORT: usize = 80;
const NAMES_A_LINE: usize = 8;
const LETTERS_A_LINE: usize = 80;

/// A board and a way to solve it.
pub(super) struct Solved<'a> {
    board: &'a Board,
    moves: &'a [Direction],
    is_proven: bool,
}

impl<'a> Solved<'a> {
    pub fn of(board: &'a Board, answer: &'a Answer) -> Option<Self> {
        Some(Self {
            board,
            moves: answer.solution()?.tiles()?,
            is_proven: matches!(answer.outcome, Outcome::Solved(_)),
        })
    }

    pub fn paragraphs(&self, explain: bool) -> Vec<String> {
        let Self { board, moves, .. } = *self;
        let mut paragraphs = vec![indented(&picture(board))];
        if !board.has_usual_target() {
            let target = Board::new(board.width(), board.height(), board.target().into());
            let target = picture(&target.expect("a target is a board"));
            paragraphs.push(indented(&format!("The target:\n{target}")));
        }
        if explain {
            let is_planned = self.plan().is_some();
            let told = |Stage { text, moves }| match moves.len() {
                _ if !is_planned => text,
                ..=20 => format!("{text}: {moves}"),
                _ => format!("{text}:\n{}", wrapped(&moves)),
            };
            paragraphs.push(format!("  It can be solved: {}.", board.parity()));
            paragraphs.push(numbered(self.stages().into_iter().map(told)));
            return paragraphs;
        }
        if moves.len() <= SHORT {
            let named: Vec<String> = self.named().collect();
            let lines: Vec<String> = named.chunks(NAMES_A_LINE).map(|it| it.join(", ")).collect();
            paragraphs.push(indented(&lines.join(",\n")));
        }
        paragraphs.push(indented(&wrapped(&letters(moves))));
        paragraphs
    }

    pub fn keys(&self, explain: bool) -> Keys {
        Keys::default()
            .with("moves", letters(self.moves))
            .with("reason", explain.then(|| self.board.parity().to_string()))
            .with("stages", explain.then(|| self.stages()))
    }

    /// The plan of solving by rows, if that is what the moves follow.
    fn plan(&self) -> Option<Plan> {
        (!self.is_proven).then(|| plan(self.board))?.filter(|plan| plan.moves == self.moves)
    }

    /// With no plan, each move is a stage.
    fn stages(&self) -> Vec<Stage> {
        let Some(plan) = self.plan() else {
            let stage = |(name, &way): (String, &Direction)| Stage {
                text: format!("Slide tile {name}"),
                moves: letters(&[way]),
            };
            return self.named().zip(self.moves).map(stage).collect();
        };
        let stage = |it: &crate::tiles::Stage| Stage {
            text: it.to_string(),
            moves: letters(&plan.moves[it.moves.clone()]),
        };
        plan.stages.iter().map(stage).collect()
    }

    /// Each move as in `6 up`.
    fn named(&self) -> impl Iterator<Item = String> {
        let tiles = self.board.tiles_moved(self.moves).expect("a solution is legal");
        tiles.into_iter().zip(self.moves).map(|(tile, way)| format!("{tile} {}", way.name()))
    }
}

fn wrapped(letters: &str) -> String {
    let line = |start: usize| &letters[start..letters.len().min(start + LETTERS_A_LINE)];
    (0..letters.len()).step_by(LETTERS_A_LINE).map(line).collect::<Vec<_>>().join("\n")
}

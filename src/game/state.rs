//! A game as a short text, from which it goes on without its whole history.
//!
//! Games store these, so every later release must read them.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use slidegen_levels::notation::json::{self, wire};

use super::Game;
use crate::board::Move;
use crate::error::{Context, Result, ensure};
use crate::{Action, Error, Level};

/// A state has this many of the last moves, so that they can be lengthened or taken back.
const KEPT_MOVES: usize = 16;

#[derive(Serialize, Deserialize)]
struct State {
    /// The id of the puzzle that it is a game of.
    of: String,
    /// How many moves led to `position`.
    count: u32,
    position: Box<RawValue>,
    /// The piece and the path of each move since.
    moves: Vec<(String, String)>,
    gestures: bool,
}

impl Game {
    /// A text from which [`Self::resume`] goes on. It does not grow with the game, and so holds only
    /// the last 16 slides to [undo](Self::undo).
    pub fn state(&self) -> String {
        let slide = |(action, _): &(Action, _)| match action {
            Action::Slide(slide) => Some((slide.piece.clone(), slide.letters())),
            Action::Enter(..) => None,
        };
        let mut moves = Vec::from_iter(self.history.iter().rev().take(KEPT_MOVES).map_while(slide));
        moves.reverse();
        let position = self.history[..self.history.len() - moves.len()].last();
        let position = Level::new(position.map_or(&self.first, |it| &it.1).clone());
        let state = State {
            of: self.level.puzzle.id(),
            count: self.count() - moves.len() as u32,
            position: to_raw_value(&wire::Level::from(&position)).expect("a level is plain data"),
            moves,
            gestures: self.counts_gestures,
        };
        serde_json::to_string(&state).expect("it is plain data")
    }

    /// The game of a `level` that had this [`state`](Self::state).
    pub fn resume(level: Level, state: &str) -> Result<Self> {
        Self::new(level).in_state(state)
    }

    /// A new game, brought to that `state`.
    pub(crate) fn in_state(self, state: &str) -> Result<Self> {
        const DAMAGED: &str = "it is not the state of a game";
        let level = &self.level;
        let state: State = serde_json::from_str(state).context(DAMAGED)?;
        ensure!(state.of == level.puzzle.id(), "it is the state of another level");
        let position = json::read(state.position.get()).context(DAMAGED)?.pack.levels.pop();
        let outline = |it: &Level| (it.puzzle.kind(), it.puzzle.size(), it.puzzle.metric());
        let position = position.filter(|it| outline(it) == outline(level));
        let first = position.filter(|_| state.count < 1 << 30).ok_or(Error::new(DAMAGED))?.puzzle;
        // They were counted apart, whichever way the game counts.
        let mut game = Self { first, earlier: state.count, ..self }.counting_gestures();
        for (piece, path) in state.moves {
            let slide = Move::from_letters(piece, &path).ok_or(Error::new(DAMAGED))?;
            game.play(&[Action::Slide(slide)]).context(DAMAGED)?;
        }
        Ok(if state.gestures { game } else { Self { counts_gestures: false, finished: 0, ..game } })
    }
}

//! One step of one piece, as all the mechanics together judge it.

use crate::layout::Layout;
use crate::mechanics::{self, Step};

/// What keeps a piece from its next step.
pub(super) enum Obstacle {
    /// The piece cannot go that way at all, for this reason.
    Held(String),
    /// Something on the board, in words.
    Ahead(String),
    /// The edge, and nothing else.
    Edge,
}

impl Step<'_> {
    /// What keeps the piece from this step. Only the pieces that are `at_rest` are in its way.
    pub(super) fn obstacle(&self, at_rest: impl Fn(usize) -> bool) -> Option<Obstacle> {
        let mut rules = mechanics::ALL.iter();
        if let Some(why) = rules.clone().find_map(|mechanic| mechanic.holds?(self)) {
            return Some(Obstacle::Held(why));
        } else if let Some(why) = rules.find_map(|mechanic| mechanic.stops?(self)) {
            return Some(Obstacle::Ahead(why));
        }
        let mut on_board = 0;
        for cell in self.ahead() {
            on_board += 1;
            let mut covering = self.layout.pieces.iter().enumerate().filter(|it| it.1.covers(cell));
            if let Some((_, other)) = covering.find(|it| it.0 != self.index && at_rest(it.0)) {
                let why = self.because(format_args!("piece {:?} is at {cell}", other.id));
                return Some(Obstacle::Ahead(why));
            }
        }
        (on_board < self.piece().shape.cells().len()).then_some(Obstacle::Edge)
    }

    /// Says that the piece cannot take this step, and `why`.
    pub(super) fn refusal(&self, why: &str) -> String {
        let (id, way) = (&self.piece().id, self.way.name());
        self.because(format_args!("piece {id:?} cannot go {way}: {why}"))
    }
}

impl Layout {
    /// Takes the piece with this index off the board, as an exit.
    pub(super) fn let_out(&mut self, index: usize) {
        self.pieces.remove(index);
        mechanics::of(self.kind).for_each(|mechanic| (mechanic.after_exit)(self));
    }
}

//! The plain reasons for which a block puzzle has no solution.

use std::collections::HashSet;

use super::{Board, Cell, Direction, Layout, Piece};

impl Board {
    pub(crate) fn why_unsolvable(&self) -> Option<String> {
        let is_cut_off =
            |it: &&Piece| it.goal.is_some_and(|goal| !self.roaming(it).contains(&goal));
        let id = &self.pieces.iter().find(is_cut_off)?.id;
        Some(format!("piece {id:?} could not reach its goal even alone on the board"))
    }
}

impl Layout {
    /// Where the corner of `piece` could go if there were no other pieces.
    pub(crate) fn roaming(&self, piece: &Piece) -> HashSet<Cell> {
        let mut alone = Self { pieces: vec![piece.clone()], ..self.clone() };
        let (mut reached, mut open) = (HashSet::from([piece.corner]), vec![piece.corner]);
        while let Some(corner) = open.pop() {
            for direction in Direction::ALL {
                alone.pieces[0].corner = corner;
                if alone.step(0, direction).is_ok() && reached.insert(alone.pieces[0].corner) {
                    open.push(alone.pieces[0].corner);
                }
            }
        }
        reached
    }
}

//! What a game may let a player do beside moving: take a piece off the board, or unlock it.

use super::Board;
use crate::layout::Conditions;

impl Board {
    /// The board without the piece of this `id`. That counts as an exit, so that what waited for the
    /// piece still opens, but it brings no bomb nearer.
    pub fn without(&self, id: &str) -> Result<Self, String> {
        let (index, mut layout) = (self.index_of(id)?, self.0.clone());
        if layout.pieces[index].goal.is_some() {
            return Err(format!("piece {id:?} has a goal, and so must stay"));
        }
        layout.let_out(index);
        let others = self.pieces.iter().filter(|it| it.id != id);
        layout
            .pieces
            .iter_mut()
            .zip(others)
            .for_each(|(now, before)| now.leave_by = before.leave_by);
        Ok(Self(layout))
    }

    /// The board on which the piece of this `id` has no lock or cycle, and needs no key.
    pub fn unlocking(&self, id: &str) -> Result<Self, String> {
        let (index, mut layout) = (self.index_of(id)?, self.0.clone());
        if std::mem::take(&mut layout.pieces[index].conditions) == Conditions::default() {
            return Err(format!("piece {id:?} has no lock or cycle, and needs no key"));
        }
        Ok(Self(layout))
    }

    fn index_of(&self, id: &str) -> Result<usize, String> {
        self.pieces.iter().position(|it| it.id == id).ok_or(format!("there is no piece {id:?}"))
    }
}

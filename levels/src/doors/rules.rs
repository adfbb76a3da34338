//! The plain rules: pieces slide as blocks do, and a last step may take one out.
//!
//! The solver has fast rules of its own. These judge what it finds, so they share no code with it.

use super::{Board, Door, Piece};
use crate::blocks::{self, Cell, Direction, Metric, Move};
use crate::words::count;
use crate::{IllegalMove, ReplayError};

impl Board {
    /// The board after `moves`, each of which must be one move in its metric. The pieces that have
    /// left are gone from it, and its locks have counted them.
    pub fn after(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        self.after_in(self.metric, moves)
    }

    /// Checks that `solution` is legal and leaves no coloured piece.
    pub fn replay(&self, solution: &[Move]) -> Result<(), ReplayError> {
        match self.after(solution)?.coloured().next() {
            Some(piece) => Err(ReplayError::Remaining { piece: piece.id.clone() }),
            None => Ok(()),
        }
    }

    /// The indices of the doors that `next` takes its piece out through. There are none if it stays
    /// or the move is illegal, and several only where doors overlap.
    pub fn doors_used_by(&self, next: &Move) -> Vec<usize> {
        self.clone().play(&mut self.as_blocks(), next).unwrap_or_default()
    }

    pub(super) fn after_in(&self, metric: Metric, moves: &[Move]) -> Result<Self, IllegalMove> {
        let (mut board, mut floor) = (self.clone(), blocks::Layout { metric, ..self.as_blocks() });
        for (number, next) in (1..).zip(moves) {
            board.play(&mut floor, next).map_err(|reason| IllegalMove { number, reason })?;
        }
        Ok(board)
    }

    /// Makes a move, here and on `floor`, which is this board as blocks. Gives the doors used.
    fn play(&mut self, floor: &mut blocks::Layout, next: &Move) -> Result<Vec<usize>, String> {
        let (index, id) = (floor.mover(next)?, &next.piece);
        if let lock @ 1.. = self.pieces[index].locked_until {
            let more = count(lock.into(), "more piece");
            return Err(format!("piece {id:?} is locked; {more} must leave first"));
        }
        for (taken, &direction) in (1..).zip(&next.path) {
            let Err(stopped) = floor.step(index, direction) else {
                self.0.pieces[index].corner = floor.pieces[index].corner;
                continue;
            };
            let used = self.doors_to_leave_by(&self.pieces[index], direction, stopped)?;
            if taken < next.path.len() {
                return Err(format!("piece {id:?} has left after step {taken} of its path"));
            }
            floor.pieces.remove(index);
            self.0.pieces.remove(index);
            self.0.pieces.iter_mut().for_each(|it| it.locked_until -= it.locked_until.min(1));
            return Ok(used);
        }
        Ok(Vec::new())
    }

    /// The doors that let `piece` out by a step that a block could not take. If there are none, the
    /// error is why a door that it touches does not, or else why the block was `stopped`.
    fn doors_to_leave_by(
        &self,
        piece: &Piece,
        direction: Direction,
        mut stopped: String,
    ) -> Result<Vec<usize>, String> {
        let is_touched = |door: &Door| {
            door.side.direction() == direction
                && piece.axis.allows(direction)
                && door.cells().any(|cell| piece.cells().any(|it| it == cell))
        };
        let mut used = Vec::new();
        for (index, door) in self.doors.iter().enumerate().filter(|it| is_touched(it.1)) {
            match self.obstacle(piece, door) {
                Some(why) => {
                    let (id, side) = (&piece.id, door.side);
                    stopped = format!("piece {id:?} cannot leave on the {side}: {why}");
                }
                None => used.push(index),
            }
        }
        if used.is_empty() { Err(stopped) } else { Ok(used) }
    }

    /// What keeps `piece` from leaving by a `door` that it touches.
    fn obstacle(&self, piece: &Piece, door: &Door) -> Option<String> {
        if piece.colour.as_ref() != Some(&door.colour) {
            return Some(format!("the door is only for {:?} pieces", door.colour.name()));
        }
        let direction = door.side.direction();
        for start in piece.cells() {
            let ahead = std::iter::successors(Some(start), |cell| cell.step(direction));
            let ahead = Vec::from_iter(ahead.take(blocks::MAX_SIDE.into()));
            let Some(end) = ahead.iter().position(|&cell| door.cells().any(|it| it == cell)) else {
                return Some("it does not lie wholly within the door".into());
            };
            if let Some(why) = ahead[..=end].iter().find_map(|&cell| self.other_on(cell, piece)) {
                return Some(why);
            }
        }
        None
    }

    /// What covers `cell`, unless that is nothing or `piece`.
    fn other_on(&self, cell: Cell, piece: &Piece) -> Option<String> {
        if self.blockers.contains(&cell) {
            return Some(format!("{cell} is a blocker"));
        }
        let cover = self.pieces.iter().find(|other| other.cells().any(|it| it == cell))?;
        (cover.id != piece.id).then(|| format!("piece {:?} is at {cell}", cover.id))
    }
}

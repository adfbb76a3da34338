//! The plain rules: one cell at a time, with no cleverness.
//!
//! The solver has fast rules of its own. These judge what it finds, so they share no code with it.

use super::{Board, Direction, Layout, Move};
use crate::{IllegalMove, ReplayError};

impl Board {
    /// The board after `moves`, each of which must be one move in its metric.
    ///
    /// ```
    /// use slidegen_levels::blocks::{Metric, Move, sketch};
    /// let board = sketch("R./#.", (1, 1), Metric::Drag);
    /// assert!(board.after(&[Move::from_letters("R", "RD").unwrap()])?.is_solved());
    /// # Ok::<(), slidegen_levels::IllegalMove>(())
    /// ```
    pub fn after(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        let mut board = self.clone();
        for (number, next) in (1..).zip(moves) {
            board.play(next).map_err(|reason| IllegalMove { number, reason })?;
        }
        Ok(board)
    }

    /// Checks that `solution` is legal and ends with every goal held.
    pub fn replay(&self, solution: &[Move]) -> Result<(), ReplayError> {
        let end = self.after(solution)?;
        match end.pieces.iter().find(|piece| piece.goal.is_some_and(|goal| goal != piece.corner)) {
            Some(piece) => Err(ReplayError::Unfinished { piece: piece.id.clone() }),
            None => Ok(()),
        }
    }

    fn play(&mut self, next: &Move) -> Result<(), String> {
        let index = self.mover(next)?;
        next.path.iter().try_for_each(|&direction| self.layout_mut().step(index, direction))
    }
}

impl Layout {
    /// The index of the piece that `next` moves, if it is one move in the metric.
    pub(crate) fn mover(&self, next: &Move) -> Result<usize, String> {
        let id = &next.piece;
        let Some(index) = self.pieces.iter().position(|piece| piece.id == *id) else {
            return Err(format!("there is no piece {id:?}"));
        };
        if next.path.is_empty() {
            return Err(format!("the path of piece {id:?} is empty"));
        }
        if !self.metric.is_one_move(&next.path) {
            let (path, metric) = (next.letters(), self.metric);
            return Err(format!(
                "the path {path:?} of piece {id:?} is not one move in the {metric} metric"
            ));
        }
        Ok(index)
    }

    /// Slides a piece by one cell, or says what stops it.
    pub(crate) fn step(&mut self, index: usize, direction: Direction) -> Result<(), String> {
        let piece = &self.pieces[index];
        let id = &piece.id;
        let stopped = |why: &str| format!("piece {id:?} cannot go {}: {why}", direction.name());
        if !piece.axis.allows(direction) {
            return Err(stopped(&format!("its axis is {}", piece.axis)));
        }
        let off_the_board = || stopped("it would leave the board");
        let corner = piece.corner.step(direction).ok_or_else(off_the_board)?;
        for cell in piece.shape.at(corner) {
            if !self.contains(cell) {
                return Err(off_the_board());
            }
            if self.blockers.contains(&cell) {
                return Err(stopped(&format!("{cell} is a blocker")));
            }
            if self.gates.contains(&cell) && !piece.is_ruby() {
                return Err(stopped(&format!("{cell} is a gate, which only the ruby may cover")));
            }
            let mut covering =
                self.pieces.iter().filter(|other| other.cells().any(|it| it == cell));
            if let Some(other) = covering.find(|other| other.id != *id) {
                return Err(stopped(&format!("piece {:?} is at {cell}", other.id)));
            }
        }
        self.pieces[index].corner = corner;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Axis, Metric, sketch};

    fn moves(text: &str) -> Vec<Move> {
        text.split(' ').map(|it| Move::from_letters(&it[..1], &it[1..]).unwrap()).collect()
    }

    fn refusal(board: &Board, text: &str) -> String {
        board.replay(&moves(text)).unwrap_err().to_string()
    }

    #[test]
    fn the_metric_decides_what_one_move_is() {
        let board = |metric| sketch("R../##.", (2, 1), metric);
        assert_eq!(board(Metric::Step).replay(&moves("RR RR RD")), Ok(()));
        assert!(
            refusal(&board(Metric::Step), "RRR RD").contains("not one move in the step metric")
        );
        assert_eq!(board(Metric::Slide).replay(&moves("RRR RD")), Ok(()));
        assert!(refusal(&board(Metric::Slide), "RRRD").contains("not one move"));
        assert_eq!(board(Metric::Drag).replay(&moves("RRRD")), Ok(()));
        assert!(refusal(&board(Metric::Drag), "R").contains("is empty"));
    }

    #[test]
    fn whatever_stops_a_piece_is_named() {
        let board = sketch("Ra./#-.", (2, 1), Metric::Drag);
        assert_eq!(
            refusal(&board, "RR"),
            r#"move 1 is illegal: piece "R" cannot go right: piece "a" is at (1, 0)"#
        );
        assert!(refusal(&board, "RD").contains("(0, 1) is a blocker"));
        assert!(refusal(&board, "aD").contains("only the ruby"));
        assert!(refusal(&board, "aR aR").starts_with("move 2 is illegal"));
        assert!(refusal(&board, "RU").contains("leave the board"));
        assert!(refusal(&board, "zU").contains(r#"no piece "z""#));
        assert!(refusal(&board, "aR").contains("off its goal"));
        assert_eq!(board.replay(&moves("aR RRDR")), Ok(()));
    }

    #[test]
    fn an_opals_cells_move_together_and_jump_nothing() {
        let board = sketch("oRo./....", (3, 1), Metric::Drag);
        assert!(refusal(&board, "oR").contains(r#"piece "R" is at (1, 0)"#));
        assert_eq!(board.after(&moves("RD oR")), Ok(sketch(".o.o/.R..", (3, 1), Metric::Drag)));
    }

    #[test]
    fn a_piece_keeps_to_its_axis() {
        let mut layout = sketch("R./..", (1, 0), Metric::Step).into_layout();
        layout.pieces[0].axis = Axis::Horizontal;
        let board = Board::new(layout).unwrap();
        assert!(refusal(&board, "RD").contains("its axis is horizontal"));
        assert_eq!(board.replay(&moves("RR")), Ok(()));
    }
}

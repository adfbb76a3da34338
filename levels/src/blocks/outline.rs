//! The outline and the exit, which say how a board is drawn and never how it is played.

use super::{Cell, Layout, Side};

impl Layout {
    /// Whether `cell` lies within the frame: on the board, and not [outside](Self::outside).
    pub fn is_inside(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.outside.contains(&cell)
    }

    /// The cells that an exit on `side` would open from: those of the ruby's goal that lie farthest
    /// that way, in reading order. `None` unless the edge or an outside cell is beyond each.
    ///
    /// ```
    /// use slidegen_levels::blocks::{Cell, Metric, Side, sketch};
    ///
    /// let board = sketch("..../RR../....", (2, 1), Metric::Slide);
    /// assert_eq!(board.exit_cells(Side::Right), Some(vec![Cell::new(3, 1)]));
    /// assert_eq!(board.exit_cells(Side::Top), None);
    /// ```
    pub fn exit_cells(&self, side: Side) -> Option<Vec<Cell>> {
        let ruby = self.pieces.iter().find(|piece| piece.is_ruby())?;
        let mut cells: Vec<Cell> = ruby.shape.at(ruby.goal?).collect();
        let (dx, dy) = side.direction().offset();
        let depth =
            |cell: &Cell| i32::from(cell.x) * i32::from(dx) + i32::from(cell.y) * i32::from(dy);
        let farthest = cells.iter().map(depth).max()?;
        cells.retain(|cell| depth(cell) == farthest);
        let is_at_frame =
            |cell: &Cell| cell.step(side.direction()).is_none_or(|next| !self.is_inside(next));
        cells.iter().all(is_at_frame).then_some(cells)
    }

    /// Drops whatever of `outside` and `exit` would fail [`check_outline`](Self::check_outline).
    pub(crate) fn fit_outline(&mut self) {
        for cell in std::mem::take(&mut self.outside) {
            if self.blockers.contains(&cell) && !self.outside.contains(&cell) {
                self.outside.push(cell);
            }
        }
        self.exit = self.exit.filter(|&side| self.exit_cells(side).is_some());
    }

    /// Checks `outside` and `exit`, in a layout whose blockers and goals are valid.
    pub(crate) fn check_outline(&self) -> Result<(), String> {
        for (index, cell) in self.outside.iter().enumerate() {
            if !self.blockers.contains(cell) {
                return Err(format!("the outside cell {cell} is not among the blockers"));
            } else if self.outside[..index].contains(cell) {
                return Err(format!("the outside cell {cell} is listed twice"));
            }
        }
        match self.exit {
            Some(side) if self.exit_cells(side).is_none() => Err(format!(
                "the ruby's goal does not lie against the frame on the {side}, where the exit is"
            )),
            _ => Ok(()),
        }
    }
}

impl super::Board {
    /// Makes `cells` the outside cells, or says why they cannot be and changes nothing.
    pub(crate) fn set_outside(&mut self, cells: Vec<Cell>) -> Result<(), String> {
        let layout = self.layout_mut();
        let before = std::mem::replace(&mut layout.outside, cells);
        layout.check_outline().inspect_err(|_| layout.outside = before)
    }

    /// Opens the frame on `side`, or says why it cannot be and changes nothing.
    pub(crate) fn set_exit(&mut self, side: Side) -> Result<(), String> {
        let layout = self.layout_mut();
        let before = layout.exit.replace(side);
        layout.check_outline().inspect_err(|_| layout.exit = before)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Board, Metric, Symmetry, sketch};

    fn board(outside: &[(u8, u8)], exit: Option<Side>) -> Result<Board, String> {
        let mut board = sketch("R..#/R..#/#...", (2, 0), Metric::Step);
        board.set_outside(outside.iter().map(|&(x, y)| Cell::new(x, y)).collect())?;
        exit.map(|side| board.set_exit(side)).transpose()?;
        Ok(board)
    }

    #[test]
    fn a_changed_layout_loses_the_outline_that_no_longer_fits() {
        let mut layout = board(&[(3, 0), (3, 1)], Some(Side::Right)).unwrap().into_layout();
        layout.blockers.retain(|&cell| cell != Cell::new(3, 1));
        let changed = Board::new(layout).unwrap();
        assert_eq!((changed.outside.as_slice(), changed.exit), (&[Cell::new(3, 0)][..], None));
    }

    #[test]
    fn an_outside_cell_is_a_blocker_and_is_listed_once() {
        assert!(board(&[(1, 1)], None).unwrap_err().contains("(1, 1) is not among the blockers"));
        assert!(board(&[(9, 9)], None).unwrap_err().contains("not among the blockers"));
        assert!(board(&[(3, 0), (3, 0)], None).unwrap_err().contains("listed twice"));
    }

    #[test]
    fn an_exit_needs_the_frame_along_the_whole_side_of_the_goal() {
        assert!(board(&[], Some(Side::Top)).is_ok());
        assert!(board(&[(3, 0), (3, 1)], Some(Side::Right)).is_ok());
        assert!(board(&[(3, 0)], Some(Side::Right)).unwrap_err().contains("on the right"));
        assert!(board(&[], Some(Side::Bottom)).is_err());
    }

    #[test]
    fn both_turn_with_the_board_and_leave_its_id_alone() {
        let plain = board(&[], None).unwrap();
        for side in [Side::Top, Side::Right] {
            let shaped = board(&[(3, 0), (3, 1)], Some(side)).unwrap();
            for symmetry in Symmetry::all() {
                let image = Board::new(symmetry.board(&shaped).into_layout()).unwrap();
                let cells = shaped.exit_cells(side).unwrap().into_iter();
                let mut cells: Vec<Cell> = cells.map(|it| symmetry.cell(it, 4, 3)).collect();
                cells.sort();
                assert_eq!(image.exit_cells(image.exit.unwrap()), Some(cells));
                assert_eq!(image.id(), symmetry.board(&plain).id());
            }
        }
    }
}

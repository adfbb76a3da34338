//! The id of a block puzzle. Games key saves on it, so nothing here may ever change.

use super::{Board, Cell, Piece};

impl Board {
    /// The first sixteen hex digits of the SHA-256 of the board's description. Labels and the
    /// order of pieces, blockers and gates do not count.
    pub fn id(&self) -> String {
        crate::id::of(&self.description())
    }

    fn description(&self) -> String {
        let mut pieces: Vec<&Piece> = self.pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.first_cell());
        let mut text = format!("blocks {}x{} {}\n", self.width, self.height, self.metric);
        text += &format!("blockers{}\n", cell_list(self.blockers.iter().copied()));
        text += &format!("gates{}\n", cell_list(self.gates.iter().copied()));
        for piece in pieces {
            text += &format!("{} {}{}", piece.kind, piece.axis, cell_list(piece.cells()));
            if let Some(goal) = piece.goal {
                text += &format!(" goal{}", cell_list([goal]));
            }
            text.push('\n');
        }
        text
    }
}

/// ` x,y` for each cell, in reading order.
pub(crate) fn cell_list(cells: impl IntoIterator<Item = Cell>) -> String {
    let mut cells: Vec<Cell> = cells.into_iter().collect();
    cells.sort_unstable();
    cells.iter().map(|cell| format!(" {},{}", cell.x, cell.y)).collect()
}

#[cfg(test)]
mod tests {
    use crate::blocks::{Axis, Board, Cell, Metric, sketch};

    #[test]
    fn ids_are_fixed_for_ever() {
        let smallest = sketch("R./#.", (1, 1), Metric::Step);
        assert_eq!(
            smallest.description(),
            "blocks 2x2 step\nblockers 0,1\ngates\nruby both 0,0 goal 1,1\n"
        );
        assert_eq!(smallest.id(), "d009a7a24fd2e939");

        let mut layout = sketch("o.oa/#RRa/-#..", (2, 2), Metric::Drag).into_layout();
        layout.pieces[1].axis = Axis::Vertical;
        layout.pieces[0].goal = Some(Cell::new(1, 0));
        assert_eq!(Board::new(layout).unwrap().id(), "453e49284ef203ce");
    }

    #[test]
    fn labels_and_order_do_not_count() {
        let mut layout = sketch("Rxy/#.#", (1, 1), Metric::Step).into_layout();
        layout.pieces.reverse();
        layout.blockers.reverse();
        assert_eq!(Board::new(layout).unwrap().id(), sketch("Rba/#.#", (1, 1), Metric::Step).id());
    }

    #[test]
    fn goal_and_metric_count() {
        let id = |goal, metric| sketch("R./..", goal, metric).id();
        assert_ne!(id((1, 1), Metric::Step), id((1, 0), Metric::Step));
        assert_ne!(id((1, 1), Metric::Step), id((1, 1), Metric::Drag));
    }
}

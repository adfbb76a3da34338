//! The id of an ice puzzle. Games key saves on it, so nothing here may ever change.

use super::{Board, Hole, Piece};
use crate::blocks::cell_list;
use crate::doors::counted;

impl Board {
    /// The first sixteen hex digits of the SHA-256 of the board's description. Labels, the order of
    /// its lists and the side from which a wall is told do not count, but the names of colours do.
    pub fn id(&self) -> String {
        crate::id::of(&self.description())
    }

    pub(super) fn description(&self) -> String {
        let mut holes: Vec<&Hole> = self.holes.iter().collect();
        holes.sort_by_key(|hole| hole.cell);
        let mut pieces: Vec<&Piece> = self.pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.first_cell());

        let mut text =
            format!("ice {}x{} {} {}\n", self.width, self.height, self.motion, self.edge);
        text += &format!("blockers{}\n", cell_list(self.blockers.iter().copied()));
        for wall in self.distinct_walls() {
            text += &format!("wall {}{}\n", wall.side, cell_list([wall.cell]));
        }
        for hole in holes {
            text += &format!("hole {}{}\n", counted(Some(&hole.colour)), cell_list([hole.cell]));
        }
        for piece in pieces {
            let (colour, cells) = (counted(piece.colour.as_ref()), cell_list(piece.cells()));
            let goal =
                piece.goal.map_or_else(String::new, |it| format!(" goal{}", cell_list([it])));
            text += &format!("piece {colour} {}{cells}{goal}\n", piece.axis);
        }
        text
    }
}

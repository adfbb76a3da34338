//! The id of a door puzzle. Games key saves on it, so nothing here may ever change.

use super::{Board, Colour, Door, Piece};
use crate::blocks::cell_list;

impl Board {
    /// The first sixteen hex digits of the SHA-256 of the board's description. Labels and the
    /// order of pieces, blockers and doors do not count, but the names of colours do.
    pub fn id(&self) -> String {
        crate::id::of(&self.description())
    }

    fn description(&self) -> String {
        let mut doors: Vec<&Door> = self.doors.iter().collect();
        doors.sort_by_key(|door| (door.start, door.side.name(), door.length, &door.colour));
        let mut pieces: Vec<&Piece> = self.pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.first_cell());

        let mut text = format!("doors {}x{} {}\n", self.width, self.height, self.metric);
        text += &format!("blockers{}\n", cell_list(self.blockers.iter().copied()));
        for door in doors {
            let (colour, cells) = (counted(Some(&door.colour)), cell_list(door.cells()));
            text += &format!("door {colour} {}{cells}\n", door.side);
        }
        for piece in pieces {
            let (colour, cells) = (counted(piece.colour.as_ref()), cell_list(piece.cells()));
            text += &format!("piece {colour} {} {}{cells}\n", piece.axis, piece.locked_until);
        }
        text
    }
}

/// The name after its length in bytes, so that no name can pass for the text around it.
pub(crate) fn counted(colour: Option<&Colour>) -> String {
    let name = colour.map_or("", Colour::name);
    format!("{}:{name}", name.len())
}

//! The id of a board. Games key saves on it, so what it gives may never change.

use super::Board;
use crate::mechanics::{self, Description};
use crate::sorting::{Arrange, set_of};

impl Board {
    /// The first sixteen hex digits of the SHA-256 of the board's description. Labels and the order
    /// of its lists do not count, nor do the names of keys and groups, but those of colours do.
    pub fn id(&self) -> String {
        crate::id::of(&self.description())
    }

    /// A text that tells its floor from any other, whatever the order of its lists.
    pub fn floor_description(&self) -> String {
        let id = self.described(0);
        id.heading + &id.lines
    }

    /// What the mechanics say of the floor, and of so many `pieces`.
    fn described(&self, pieces: usize) -> Description {
        let mut id = Description {
            heading: format!("{} {}x{}", self.kind, self.width, self.height),
            lines: String::new(),
            pieces: vec![("piece".into(), String::new()); pieces],
            doors: vec![String::new(); self.doors.len()],
            crates: vec![String::new(); self.crates.len()],
        };
        mechanics::of(self.kind).for_each(|mechanic| (mechanic.describe)(self, &mut id));
        let doors = self.doors.iter().zip(&id.doors).filter(|(_, notes)| !notes.is_empty());
        let doors = doors.map(|(door, notes)| {
            let (colour, lock) =
                (Description::colour(Some(&door.colour)), door.conditions.locked_until);
            (format!("door_with lock {lock}{notes} {colour} {}", door.side), set_of(door.cells()))
        });
        let crates = self.crates.iter().zip(&id.crates);
        let crates =
            crates.map(|(it, notes)| (format!("crate{notes}"), it.cells.iter().copied().collect()));
        let mut lines = Vec::from_iter(doors.chain(crates));
        lines.arrange();
        lines.into_iter().for_each(|(words, cells)| id.line(words, cells));
        id
    }

    pub(super) fn description(&self) -> String {
        let mut id = self.described(self.pieces.len());
        let mut pieces = Vec::from_iter(self.pieces.iter().zip(std::mem::take(&mut id.pieces)));
        pieces.arrange_by(|(piece, _)| piece.first_cell());
        for (piece, (before, after)) in pieces {
            id.line(before, piece.cells());
            id.lines.insert_str(id.lines.len() - 1, &after);
        }
        format!("{}\n{}", id.heading, id.lines)
    }
}

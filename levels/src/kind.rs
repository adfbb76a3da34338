//! The kinds of puzzle.

/// The kinds of puzzle, as a level's `kind` names them. Blocks, doors and ice are played on the
/// same [`Board`](crate::board::Board), each with mechanics of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Sliding blocks.
    Blocks,
    /// Numbered tiles.
    Tiles,
    /// Sudoku.
    Sudoku,
    /// Coloured pieces that leave through doors.
    Doors,
    /// Pieces that slide until they hit something.
    Ice,
}

crate::named!(Kind, "kind", {
    Blocks => "blocks", Tiles => "tiles", Sudoku => "sudoku", Doors => "doors", Ice => "ice",
});

impl Kind {
    /// The kinds that are played on a [`Board`](crate::board::Board).
    pub const BOARDS: &[Self] = &[Self::Blocks, Self::Doors, Self::Ice];

    /// Whether it is solved in moves, and so has a par, stars and grade bands.
    pub fn has_par(self) -> bool {
        self != Self::Sudoku
    }

    /// How a message names any level of this kind.
    pub(crate) fn a_level(self) -> String {
        format!("{} {self} level", if self == Self::Ice { "an" } else { "a" })
    }
}

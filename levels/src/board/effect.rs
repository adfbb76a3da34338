//! What a move did, beside changing the board.

use super::sliding::Travel;

/// How a move in a door level ends for the piece that it names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    /// It went into no door, so the move was a detour. So does every move of the other kinds end.
    #[default]
    Detour,
    /// The last step took off its outer colour, and did not move it.
    LostLayer,
    /// The last step took it out.
    Left,
}

/// What a move did. Its indices are those of the board before the move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// Whether its piece left, or lost a layer.
    pub ending: Ending,
    /// The doors that did so. There are several only where doors overlap.
    pub doors: Vec<usize>,
    /// The joined pieces that went along, for every step but one into a door.
    pub carried: Vec<usize>,
    /// On ice, what it did to each piece.
    pub travels: Vec<Travel>,
}

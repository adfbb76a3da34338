//! Where a Sudoku with several answers leaves the player a choice.

use crate::sudoku::{Answers, Board, Cell, solve};

/// Two answers of one puzzle. It displays as the first choice between them.
pub(super) struct Ambiguity(pub [Board; 2]);

impl Ambiguity {
    pub fn of(givens: &Board) -> Option<Self> {
        if let Answers::Several(answers) = solve(givens) { Some(Self(answers)) } else { None }
    }

    /// The cells in which the answers differ. There are at least four.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let [one, other] = self.0.each_ref().map(Board::digits);
        super::cells().filter(|cell| one[cell.index()] != other[cell.index()])
    }
}

impl std::fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let cell = self.cells().next().expect("the answers differ");
        let [one, other] = self.0.map(|answer| answer.digits()[cell.index()]);
        write!(f, "several answers: {cell} can be {one} or {other}")
    }
}

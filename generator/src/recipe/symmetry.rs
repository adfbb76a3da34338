//! The patterns that a Sudoku's givens or the things on a board may form.

use slidegen_levels::named;

/// What leaves the places of a Sudoku's givens, or of the things on a board, as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing need do so.
    None,
    /// A half turn, as in newspapers.
    #[default]
    Rotational,
    /// A quarter turn.
    QuarterTurn,
    /// Swapping left and right.
    Mirror,
    /// Swapping left and right, or top and bottom.
    DoubleMirror,
    /// Swapping rows and columns.
    Diagonal,
    /// Mirroring in either diagonal.
    DoubleDiagonal,
    /// Every turn and mirror.
    Full,
}

named!(Symmetry, "symmetry", {
    None => "none",
    Rotational => "rotational",
    QuarterTurn => "quarter-turn",
    Mirror => "mirror",
    DoubleMirror => "double-mirror",
    Diagonal => "diagonal",
    DoubleDiagonal => "double-diagonal",
    Full => "full",
});

impl Symmetry {
    /// Whether it swaps rows with columns.
    pub(crate) fn needs_square(self) -> bool {
        matches!(self, Self::QuarterTurn | Self::Diagonal | Self::DoubleDiagonal | Self::Full)
    }
}

//! The patterns that a Sudoku's givens or a board's blockers may form.

use slidegen_levels::board::Cell;
use slidegen_levels::named;

/// What leaves the places of a Sudoku's givens, or of a board's blockers, as they are.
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

    /// The cells of a board, in the sets that it takes to each other.
    pub(crate) fn sets(self, width: u8, height: u8) -> Vec<Vec<Cell>> {
        let set = |cell @ Cell { x, y }: Cell| {
            let (far_x, far_y) = (width - 1 - x, height - 1 - y);
            let (half, mirror, flip) = ((far_x, far_y), (far_x, y), (x, far_y));
            let (quarter, diagonal, across) = ([(far_y, x), (y, far_x)], (y, x), (far_y, far_x));
            let images: &[_] = match self {
                Self::None => &[],
                Self::Rotational => &[half],
                Self::QuarterTurn => &[half, quarter[0], quarter[1]],
                Self::Mirror => &[mirror],
                Self::DoubleMirror => &[half, mirror, flip],
                Self::Diagonal => &[diagonal],
                Self::DoubleDiagonal => &[half, diagonal, across],
                Self::Full => &[half, quarter[0], quarter[1], mirror, flip, diagonal, across],
            };
            let mut cells =
                Vec::from_iter(images.iter().map(|&(x, y)| Cell::new(x, y)).chain([cell]));
            cells.sort_unstable();
            cells.dedup();
            (cells[0] == cell).then_some(cells)
        };
        (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y))).filter_map(set).collect()
    }
}

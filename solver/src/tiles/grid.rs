//! The cells of a board, by their index in reading order.

use slidegen_levels::board::Direction;
use slidegen_levels::tiles::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        Self { width: board.width().into(), height: board.height().into() }
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn column_and_row(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The cells beside `cell`: those whose tiles would go up, down, left and right to reach it.
    /// Every search tries moves in this order.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.column_and_row(cell);
        let cells = [
            (y + 1 < self.height).then(|| cell + self.width),
            (y > 0).then(|| cell - self.width),
            (x + 1 < self.width).then(|| cell + 1),
            (x > 0).then(|| cell - 1),
        ];
        cells.into_iter().flatten()
    }

    /// The way that a tile goes from one cell to its neighbour.
    pub fn direction(self, from: usize, to: usize) -> Direction {
        match (from.abs_diff(to) == 1, from > to) {
            (false, true) => Direction::Up,
            (false, false) => Direction::Down,
            (true, true) => Direction::Left,
            (true, false) => Direction::Right,
        }
    }

    /// The moves that take the blank through the cells of `blank_path`, from the first.
    pub fn moves(self, blank_path: &[usize]) -> Vec<Direction> {
        blank_path.windows(2).map(|pair| self.direction(pair[1], pair[0])).collect()
    }
}

//! Mirror images and turns of a board.

use super::{Axis, Board, Cell, Layout, Shape, Side};

/// One of the eight ways to mirror and turn a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirror_x: bool,
    mirror_y: bool,
    transpose: bool,
}

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            mirror_x: bits & 1 != 0,
            mirror_y: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// Where `cell` of a `width` × `height` rectangle goes.
    pub fn cell(self, cell: Cell, width: u8, height: u8) -> Cell {
        let x = if self.mirror_x { width - 1 - cell.x } else { cell.x };
        let y = if self.mirror_y { height - 1 - cell.y } else { cell.y };
        if self.transpose { Cell::new(y, x) } else { Cell::new(x, y) }
    }

    /// What `shape` becomes.
    pub fn shape(self, shape: &Shape) -> Shape {
        let cells =
            shape.cells().iter().map(|&cell| self.cell(cell, shape.width(), shape.height()));
        Shape::of(cells).expect("a shape has cells").0
    }

    /// What `axis` becomes.
    pub fn axis(self, axis: Axis) -> Axis {
        match axis {
            Axis::Horizontal if self.transpose => Axis::Vertical,
            Axis::Vertical if self.transpose => Axis::Horizontal,
            same => same,
        }
    }

    /// What `side` becomes.
    pub fn side(self, side: Side) -> Side {
        use Side::{Bottom, Left, Right, Top};
        let swap = |side, one, other, is_swapped: bool| match side {
            _ if is_swapped && side == one => other,
            _ if is_swapped && side == other => one,
            _ => side,
        };
        let mirrored = swap(swap(side, Left, Right, self.mirror_x), Top, Bottom, self.mirror_y);
        swap(swap(mirrored, Left, Top, self.transpose), Right, Bottom, self.transpose)
    }

    /// What `board` becomes: the same puzzle, seen another way.
    pub fn board(self, board: &Board) -> Board {
        let mut image = board.clone();
        *image.layout_mut() = self.layout(Layout::clone(board));
        image
    }

    /// What a valid `layout` becomes.
    pub(crate) fn layout(self, mut layout: Layout) -> Layout {
        let (width, height) = (layout.width, layout.height);
        if self.transpose {
            (layout.width, layout.height) = (height, width);
        }
        for cell in layout.blockers.iter_mut().chain(&mut layout.gates).chain(&mut layout.outside) {
            *cell = self.cell(*cell, width, height);
        }
        layout.exit = layout.exit.map(|side| self.side(side));
        for piece in &mut layout.pieces {
            // The places that a piece's corner can take form a smaller rectangle.
            let (columns, rows) =
                (width - piece.shape.width() + 1, height - piece.shape.height() + 1);
            piece.corner = self.cell(piece.corner, columns, rows);
            piece.goal = piece.goal.map(|goal| self.cell(goal, columns, rows));
            piece.shape = self.shape(&piece.shape);
            piece.axis = self.axis(piece.axis);
        }
        layout
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Metric, sketch};

    #[test]
    fn the_eight_images_are_valid_and_include_mirror_and_turn() {
        let board = sketch("RRa/.aa/#../-..", (1, 3), Metric::Step);
        let images: Vec<Board> = Symmetry::all().map(|it| it.board(&board)).collect();
        assert_eq!(images[0], board);
        assert!(images.iter().all(|image| Board::new(image.clone().into_layout()).is_ok()));
        let ids: Vec<String> = images.iter().map(Board::id).collect();
        assert!(ids.contains(&sketch("aRR/aa./..#/..-", (0, 3), Metric::Step).id()));
        assert!(ids.contains(&sketch("-#.R/..aR/..aa", (0, 1), Metric::Step).id()));
    }
}

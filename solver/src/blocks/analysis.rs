//! What can be known of a board before searching: where each piece could ever stand, which pieces
//! are interchangeable, and so how wide a position's key must be.

use slidegen_levels::board::{Axis, Board, Cell, MAX_SIDE, Piece};

/// A set of cells, as one bit mask a row.
#[derive(Clone, Copy, Default)]
pub(super) struct CellSet([u32; MAX_SIDE as usize]);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.y)] >> cell.x & 1 != 0
    }

    fn toggle(&mut self, cell: Cell) {
        self.0[usize::from(cell.y)] ^= 1 << cell.x;
    }

    fn len(&self) -> usize {
        self.0.iter().filter(|&&row| row != 0).map(|row| row.count_ones() as usize).sum()
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.len());
        for (y, mut row) in (0..).zip(self.0) {
            while row != 0 {
                cells.push(Cell::new(row.trailing_zeros() as u8, y));
                row &= row - 1;
            }
        }
        cells
    }
}

/// Interchangeable pieces: they have the same shape, axis and reachable corners, and no goal.
pub(super) struct Class {
    /// Indices into the board's pieces.
    pub members: Vec<usize>,
    /// Where a member's corner could go if the board held no other piece.
    pub corners: CellSet,
}

/// Where one piece is recorded in a key.
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    pub word: u8,
    pub shift: u8,
    pub bits: u8,
}

pub(super) struct BoardAnalysis {
    pub classes: Vec<Class>,
    /// One for each piece, class by class.
    pub fields: Vec<Field>,
    /// The cells that more than one piece could cover. No other cell can stop a move.
    pub contested: CellSet,
    pub key_words: usize,
    /// The words for the contested cells and one more bit, which stands for every wall.
    pub cell_words: usize,
    /// The number of placements, over all classes.
    pub placements: usize,
}

impl BoardAnalysis {
    pub fn of(board: &Board) -> Self {
        let classes = classes(board);
        let contested = contested(board, &classes);
        // The first bit of a key is always set, so that a hash table can take zero for empty.
        let mut used: Vec<u8> = vec![1];
        let mut fields = Vec::with_capacity(board.pieces.len());
        let mut placements = 0;
        for class in &classes {
            let corners = class.corners.len();
            placements += corners;
            // Members are stored in ascending order, so each has fewer choices than there are
            // corners.
            let choices = corners - class.members.len() + 1;
            let bits = choices.next_power_of_two().trailing_zeros().max(1) as u8;
            for _ in &class.members {
                let word = used.iter().position(|&taken| taken + bits <= 64).unwrap_or_else(|| {
                    used.push(0);
                    used.len() - 1
                });
                fields.push(Field { word: word as u8, shift: used[word], bits });
                used[word] += bits;
            }
        }
        let cell_words = (contested.len() + 1).div_ceil(64);
        Self { classes, fields, contested, key_words: used.len(), cell_words, placements }
    }
}

fn classes(board: &Board) -> Vec<Class> {
    let mut for_ruby = CellSet::default();
    for_ruby.0[..board.height.into()].fill(u32::MAX >> (32 - board.width));
    board.blockers.iter().for_each(|&cell| for_ruby.toggle(cell));
    let mut for_others = for_ruby;
    board.gates.iter().for_each(|&cell| for_others.toggle(cell));

    let mut classes: Vec<Class> = Vec::new();
    for (index, piece) in board.pieces.iter().enumerate() {
        let alike = |class: &&mut Class| {
            let other = &board.pieces[class.members[0]];
            (piece.goal, other.goal) == (None, None)
                && class.corners.contains(piece.corner)
                && (piece.axis, &piece.shape) == (other.axis, &other.shape)
        };
        if let Some(class) = classes.iter_mut().find(alike) {
            class.members.push(index);
        } else {
            let floor = if piece.is_ruby { &for_ruby } else { &for_others };
            classes
                .push(Class { members: vec![index], corners: range(piece, floor, board.height) });
        }
    }
    classes
}

/// Flood-fills the corners at which `piece` fits on `floor`, from where it stands.
fn range(piece: &Piece, floor: &CellSet, height: u8) -> CellSet {
    let rows = usize::from(height - piece.shape.height()) + 1;
    let mut fits = CellSet::default();
    for (y, row) in fits.0[..rows].iter_mut().enumerate() {
        let under = |cell: &Cell| floor.0[y + usize::from(cell.y)] >> cell.x;
        *row = piece.shape.cells().iter().fold(u32::MAX, |all, cell| all & under(cell));
    }
    let mut reached = CellSet::default();
    reached.toggle(piece.corner);
    let mut growing = true;
    while std::mem::take(&mut growing) {
        for y in 0..rows {
            let row = reached.0[y];
            let mut next = row;
            if piece.axis != Axis::Vertical {
                next |= row << 1 | row >> 1;
            }
            if piece.axis != Axis::Horizontal {
                next |= reached.0[y.saturating_sub(1)] | reached.0[(y + 1).min(rows - 1)];
            }
            reached.0[y] = next & fits.0[y];
            growing |= reached.0[y] != row;
        }
    }
    reached
}

fn contested(board: &Board, classes: &[Class]) -> CellSet {
    let (mut once, mut twice) = (CellSet::default(), CellSet::default());
    let height = usize::from(board.height);
    for class in classes {
        let mut covered = CellSet::default();
        for cell in board.pieces[class.members[0]].shape.cells() {
            for (row, corners) in covered.0[cell.y.into()..height].iter_mut().zip(class.corners.0) {
                *row |= corners << cell.x;
            }
        }
        for (y, &row) in covered.0[..height].iter().enumerate() {
            twice.0[y] |= if class.members.len() > 1 { row } else { row & once.0[y] };
            once.0[y] |= row;
        }
    }
    twice
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    #[test]
    fn like_pieces_share_a_class_unless_a_wall_parts_them() {
        let analysis = BoardAnalysis::of(&sketch("Rab#c/...#.", (0, 1), Metric::Step));
        let members: Vec<&[usize]> = analysis.classes.iter().map(|it| &it.members[..]).collect();
        assert_eq!(members, [&[0][..], &[1, 2], &[3]]);
    }

    #[test]
    fn cells_past_a_gate_are_not_contested() {
        let analysis = BoardAnalysis::of(&sketch("Ra-../..#..", (4, 1), Metric::Step));
        assert_eq!(
            analysis.contested.cells(),
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Cell::new(x, y))
        );
    }
}

//! Hashes that are equal for boards that are the same but for labels, order and metric.
//!
//! They are sums over the things on a board, so they need no sorting, and a mirror image is hashed
//! without being built. A chance collision would only make the generator pass over a good level.

use slidegen_levels::board::{Axis, Board, Cell, Piece, Symmetry};

/// How much of a piece's position counts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    /// All of it.
    Position,
    /// Only what no move can change. Boards that differ in that cannot reach each other.
    Inventory,
}

/// The finaliser of SplitMix64.
fn mix(mut value: u64) -> u64 {
    value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

fn sum(hashes: impl Iterator<Item = u64>) -> u64 {
    hashes.fold(0, u64::wrapping_add)
}

fn chain<const N: usize>(parts: [u64; N]) -> u64 {
    parts.into_iter().fold(0, |hash, part| mix(hash ^ part))
}

fn of_cell(cell: Cell) -> u64 {
    mix(u64::from(cell.x) << 8 | u64::from(cell.y))
}

pub(super) fn of_cells(cells: impl Iterator<Item = Cell>) -> u64 {
    sum(cells.map(of_cell))
}

/// The hash of `board` as `symmetry` would show it.
pub(super) fn fingerprint(board: &Board, symmetry: Symmetry, detail: Detail) -> u64 {
    let seen = |cell: Cell| symmetry.cell(cell, board.width, board.height);
    let cells = |cells: &[Cell]| sum(cells.iter().map(|&cell| of_cell(seen(cell))));
    let piece = |piece: &Piece| {
        let axis = symmetry.axis(piece.axis);
        let corner = piece
            .cells()
            .map(seen)
            .fold(Cell::new(u8::MAX, u8::MAX), |a, b| Cell::new(a.x.min(b.x), a.y.min(b.y)));
        let body = piece.cells().map(seen).map(|cell| match detail {
            Detail::Position => cell,
            Detail::Inventory => Cell::new(
                if axis == Axis::Vertical { cell.x } else { cell.x - corner.x },
                if axis == Axis::Horizontal { cell.y } else { cell.y - corner.y },
            ),
        });
        let goal = piece.goal.iter().flat_map(|&goal| piece.shape.at(goal)).map(seen);
        chain([piece.kind() as u64, axis as u64, sum(body.map(of_cell)), sum(goal.map(of_cell))])
    };
    let corners =
        [(0, 0), (board.width - 1, 0), (0, board.height - 1), (board.width - 1, board.height - 1)];
    let frame = cells(&corners.map(|(x, y)| Cell::new(x, y)));
    chain([frame, cells(&board.blockers), cells(&board.gates), sum(board.pieces.iter().map(piece))])
}

/// The same for a board and all its mirror images and turns.
pub(super) fn lowest(board: &Board, detail: Detail) -> u64 {
    Symmetry::all().map(|symmetry| fingerprint(board, symmetry, detail)).min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use slidegen_levels::board::{Metric, sketch};

    use super::*;

    #[test]
    fn hashing_an_image_is_the_same_as_building_it() {
        let mut layout = sketch("RRa./b.aa/b#-.", (2, 0), Metric::Step).into_layout();
        layout.pieces[2].axis = Axis::Vertical;
        let board = Board::new(layout).unwrap();
        let same = Symmetry::all().next().unwrap();
        for detail in [Detail::Position, Detail::Inventory] {
            let hashes: Vec<u64> =
                Symmetry::all().map(|it| fingerprint(&board, it, detail)).collect();
            let built: Vec<u64> = Symmetry::all()
                .map(|it| fingerprint(&board.seen_through(it), same, detail))
                .collect();
            assert_eq!(hashes, built);
            assert!((1..8).all(|index| !hashes[..index].contains(&hashes[index])));
        }
    }

    #[test]
    fn an_inventory_ignores_moves_but_not_goals_or_shapes() {
        let of = |rows, goal| lowest(&sketch(rows, goal, Metric::Step), Detail::Inventory);
        assert_eq!(of("Raa/b..", (2, 1)), of("R.c/aa.", (2, 1)));
        assert_ne!(of("Raa/b..", (2, 1)), of("Raa/b..", (1, 1)));
        assert_ne!(of("Raa/b..", (2, 1)), of("Rac/b..", (2, 1)));
    }
}

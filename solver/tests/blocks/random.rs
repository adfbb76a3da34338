//! Small random boards with every kind of piece.

use rand::Rng;
use rand::seq::IndexedRandom;
use slidegen_levels::blocks::{Axis, Board, Cell, Layout, Metric, Piece, PieceKind, Shape};

const SHAPES: &[&str] = &[
    "x", "x", "x", "xx", "xx", "x/x", "x/x", "xx/xx", "xxx", "xx/x.", ".x/xx", "xxx/.x.", "x.x",
    "x./.x",
];

fn shape(rng: &mut impl Rng) -> Shape {
    let rows = (0..).zip(SHAPES.choose(rng).unwrap().split('/'));
    let cells =
        rows.flat_map(|(y, row)| row.match_indices('x').map(move |(x, _)| Cell::new(x as u8, y)));
    Shape::of(cells).unwrap().0
}

/// Makes random changes to a bare board, keeping those that leave it valid.
pub fn board(rng: &mut impl Rng, metric: Metric) -> Board {
    let (width, height) = (rng.random_range(2..=5), rng.random_range(1..=4));
    let cell = |rng: &mut dyn rand::RngCore| {
        Cell::new(rng.random_range(0..width), rng.random_range(0..height))
    };
    let mut board = loop {
        let mut layout = Layout::new(width, height, metric);
        layout.pieces.push(Piece::new("R", PieceKind::Ruby, shape(rng), cell(rng)));
        layout.pieces[0].goal = Some(cell(rng));
        if let Ok(board) = Board::new(layout) {
            break board;
        }
    };
    for change in 0..rng.random_range(3..30) {
        let mut layout = board.clone().into_layout();
        let any = rng.random_range(0..layout.pieces.len());
        match rng.random_range(0..20) {
            0 => layout.blockers.push(cell(rng)),
            1 => layout.gates.push(cell(rng)),
            2 => layout.pieces[any].axis = *Axis::ALL.choose(rng).unwrap(),
            3 => layout.pieces[any].goal = Some(cell(rng)),
            _ => {
                let shape = shape(rng);
                layout.pieces.push(Piece::new(
                    format!("p{change}"),
                    PieceKind::of(&shape),
                    shape,
                    cell(rng),
                ));
            }
        }
        if layout.empty_cells() > 0 {
            board = Board::new(layout).unwrap_or(board);
        }
    }
    board
}

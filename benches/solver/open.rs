//! Seeded open boards, on which breadth-first search explodes: 8×8, half empty, with ten or more
//! mixed pieces, and a ruby that must cross from corner to corner.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slidegen::Kind;
use slidegen::board::{Board, Cell, Layout, Metric, Piece, Shape};

const SIDE: u8 = 8;
const SHAPES: [&[(u8, u8)]; 9] = [
    &[(0, 0)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (0, 1)],
    &[(0, 0), (1, 0), (2, 0)],
    &[(0, 0), (0, 1), (0, 2)],
    &[(0, 0), (0, 1), (1, 1)],
    &[(0, 0), (1, 0), (1, 1)],
    &[(0, 0), (1, 0), (2, 0), (1, 1)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
];

fn shape(cells: &[(u8, u8)]) -> Shape {
    Shape::of(cells.iter().map(|&(x, y)| Cell::new(x, y))).expect("every shape has cells").0
}

/// The board with this `number`. Its ruby is a square of this `side`.
pub fn board(number: u64, side: u8, metric: Metric) -> Board {
    let mut rng = ChaCha8Rng::seed_from_u64(number);
    let mut below = |end: usize| rng.next_u32() as usize % end;
    loop {
        let mut layout = Layout::new(Kind::Blocks, SIDE, SIDE, metric);
        let square = Shape::rectangle(side, side).expect("the ruby has cells");
        layout.pieces.push(Piece::new("R", square, Cell::new(0, 0)));
        layout.pieces[0].is_ruby = true;
        layout.pieces[0].goal = Some(Cell::new(SIDE - side, SIDE - side));
        let half = layout.area() / 2;
        while layout.empty_cells() > half {
            let corner = Cell::new(below(SIDE.into()) as u8, below(SIDE.into()) as u8);
            let id = layout.pieces.len().to_string();
            layout.pieces.push(Piece::new(id, shape(SHAPES[below(SHAPES.len())]), corner));
            if layout.empty_cells() < half || Board::new(layout.clone()).is_err() {
                layout.pieces.pop();
            }
        }
        if layout.pieces.len() > 10 {
            return Board::new(layout).expect("every piece was checked");
        }
    }
}

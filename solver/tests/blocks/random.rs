//! Random boards with every kind of piece.

use rand::Rng;
use rand::seq::IndexedRandom;
use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Board, Cell, Layout, Metric, Piece, Shape, Symmetry};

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
        let mut layout = Layout::new(Kind::Blocks, width, height, metric);
        layout.pieces.push(Piece::new("R", shape(rng), cell(rng)).as_ruby(cell(rng)));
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
                layout.pieces.push(Piece::new(format!("p{change}"), shape, cell(rng)));
            }
        }
        if layout.empty_cells() > 0 {
            board = Board::new(layout).unwrap_or(board);
        }
    }
    board
}

/// A board that some flip or turn maps to itself, but for where its pieces stand: a square with the
/// goal in the middle, and pieces that come with their images.
pub fn symmetric(rng: &mut impl Rng, metric: Metric) -> Board {
    let (side, ruby) = *[(3, 1), (4, 2), (4, 2)].choose(rng).unwrap();
    let symmetry = Symmetry::all().nth(rng.random_range(1..8)).unwrap();
    let cell = |rng: &mut dyn rand::RngCore, most| {
        Cell::new(rng.random_range(0..most), rng.random_range(0..most))
    };
    let mut layout = Layout::new(Kind::Blocks, side, side, metric);
    let square = Shape::rectangle(ruby, ruby).unwrap();
    layout.pieces.push(Piece::new("R", square, cell(rng, 3)).as_ruby(Cell::new(1, 1)));
    let mut board = Board::new(layout).unwrap();
    for _ in 0..300 {
        let (mut layout, first) = (board.clone().into_layout(), shape(rng));
        let mut shapes = vec![first.clone()];
        while let Some(image) = shapes.last().map(|it| symmetry.shape(it)).filter(|it| *it != first)
        {
            shapes.push(image);
        }
        for shape in shapes {
            let id = format!("p{}", layout.pieces.len());
            layout.pieces.push(Piece::new(id, shape, cell(rng, side)));
        }
        board = Board::new(layout)
            .ok()
            .filter(|it| it.empty_cells() > usize::from(ruby))
            .unwrap_or(board);
    }
    board
}

/// A board too large for one word of anything: over 64 cells and over 16 pieces. It is so full, and
/// so many pieces keep to an axis, that it often has few enough positions for the plain search.
pub fn crowded(rng: &mut impl Rng, metric: Metric) -> Board {
    let mut layout = Layout::new(Kind::Blocks, 9, 8, metric);
    let cells: Vec<Cell> = layout.cells().collect();
    layout.pieces.push(Piece::new("R", Shape::single(), cells[31]).as_ruby(cells[32]));
    let empty = rng.random_range(2..6);
    while layout.empty_cells() > empty {
        let shape = shape(rng);
        let id = format!("p{}", layout.pieces.len());
        let mut piece = Piece::new(id, shape, *cells.choose(rng).unwrap());
        piece.axis = *Axis::ALL.choose(rng).unwrap();
        let is_free = |cell| {
            layout.contains(cell)
                && layout.pieces.iter().all(|it| it.cells().all(|taken| taken != cell))
        };
        if piece.cells().all(is_free) {
            layout.pieces.push(piece);
        }
    }
    Board::new(layout).unwrap()
}

/// A Rush Hour board: bars that keep to their lanes, some of them alike and in the same one.
pub fn lanes(rng: &mut impl Rng, metric: Metric) -> Board {
    let bar = |id: &str, (width, height), corner| {
        let mut piece = Piece::new(id, Shape::rectangle(width, height).unwrap(), corner);
        piece.axis = if width > height { Axis::Horizontal } else { Axis::Vertical };
        piece
    };
    let mut layout = Layout::new(Kind::Blocks, 6, 6, metric);
    layout.pieces.push(bar("R", (2, 1), Cell::new(0, 2)).as_ruby(Cell::new(4, 2)));
    let mut board = Board::new(layout).unwrap();
    for change in 0..rng.random_range(20..80) {
        let mut layout = board.clone().into_layout();
        let size = *[(2, 1), (1, 2), (2, 1), (1, 2), (3, 1), (1, 3)].choose(rng).unwrap();
        let corner = Cell::new(rng.random_range(0..6), rng.random_range(0..6));
        layout.pieces.push(bar(&format!("p{change}"), size, corner));
        board = Board::new(layout).unwrap_or(board);
    }
    board
}

//! Random boards with any mix of motion, edge, walls, holes, axes, shapes and things on the floor.

use rand::Rng;
use rand::seq::IndexedRandom;
use slidegen_levels::Kind;
use slidegen_levels::board::Metric;
use slidegen_levels::board::{
    Arrow, Axis, Board, Cell, Colour, Direction, Edge, Hole, Layout, Motion, Piece, Portal, Shape,
    Side, Wall,
};

pub const RULES: [(Motion, Edge); 3] =
    [(Motion::Single, Edge::Wall), (Motion::Single, Edge::Open), (Motion::Tilt, Edge::Wall)];

const SHAPES: &[&str] = &["xx", "x/x", "xx/x.", ".x/xx", "x.x/xxx", "xx/x./xx", "x.x", "x./.x"];

fn shape(drawing: &str) -> Shape {
    let rows = drawing.split('/').zip(0..);
    let cells =
        rows.flat_map(|(row, y)| row.match_indices('x').map(move |it| Cell::new(it.0 as u8, y)));
    Shape::of(cells).unwrap().0
}

/// What a board may have beside blockers and one-cell pieces, as the bits of a mix.
pub const WALLS: usize = 1;
pub const HOLES: usize = 2;
pub const AXES: usize = 4;
pub const LARGE_PIECES: usize = 8;
pub const ROUGH: usize = 16;
pub const ARROWS: usize = 32;
pub const PORTALS: usize = 64;
pub const COINS: usize = 128;

/// A board with up to so many pieces, and nothing that is not in the `mix`.
pub fn board(
    rng: &mut impl Rng,
    (motion, edge): (Motion, Edge),
    pieces: usize,
    mix: usize,
) -> Board {
    let mut bare =
        Layout::new(Kind::Ice, rng.random_range(1..=6), rng.random_range(3..=5), Metric::Slide);
    (bare.motion, bare.edge) = (motion, edge);
    let mut board = Board::new(bare).unwrap();
    for number in 0..rng.random_range(8..30) {
        let mut layout = board.clone().into_layout();
        let cell = Cell::new(rng.random_range(0..layout.width), rng.random_range(0..layout.height));
        let colour = Colour::new(["red", "red", "red", "blue"].choose(rng).unwrap());
        match rng.random_range(0..11) {
            0 => layout.blockers.push(cell),
            1..4 if mix & WALLS != 0 => {
                layout.walls.push(Wall::new(cell, *Side::ALL.choose(rng).unwrap()))
            }
            9.. if mix & HOLES != 0 && layout.holes.len() < 2 => {
                layout.holes.push(Hole::new(cell, colour))
            }
            _ if layout.pieces.len() < pieces => {
                let mut piece = Piece::new(format!("p{number}"), shape("x"), cell);
                match rng.random_range(0..8) {
                    0..3 if mix & LARGE_PIECES != 0 => {
                        piece.shape = shape(SHAPES.choose(rng).unwrap())
                    }
                    3..5 if mix & AXES != 0 => piece.axis = *Axis::ALL.choose(rng).unwrap(),
                    _ => piece.colour = layout.holes.choose(rng).map(|hole| hole.colour.clone()),
                }
                layout.pieces.push(piece);
            }
            _ => {}
        }
        board = Board::new(layout).unwrap_or(board);
    }
    with_goals(with_ground(board, rng, mix), rng)
}

/// Adds a few of each thing on the floor that is in the `mix`. They may lie under pieces, and coins
/// and the far ends of portals on anything.
fn with_ground(mut board: Board, rng: &mut impl Rng, mix: usize) -> Board {
    let things = [ROUGH, ARROWS, PORTALS, COINS].into_iter().filter(|thing| mix & thing != 0);
    for thing in things.flat_map(|it| [it; 3]) {
        let mut layout = board.clone().into_layout();
        let [cell, to] = [(); 2].map(|()| {
            Cell::new(rng.random_range(0..board.width), rng.random_range(0..board.height))
        });
        match thing {
            ROUGH => layout.rough.push(cell),
            ARROWS => layout.arrows.push(Arrow::new(cell, *Direction::ALL.choose(rng).unwrap())),
            PORTALS => layout.portals.push(Portal::new(cell, to)),
            _ => layout.coins.push(cell),
        }
        board = Board::new(layout).unwrap_or(board);
    }
    board
}

/// Gives some pieces goals where a few random moves leave them, or now and then anywhere. Mostly, only
/// the coins that those moves take are kept, or few boards could be won.
fn with_goals(board: Board, rng: &mut impl Rng) -> Board {
    let (mut end, mut walk) = (board.clone(), Vec::new());
    for _ in 0..12 {
        let next = end.legal_moves().choose(rng).cloned();
        end = end.after(next.as_slice()).unwrap();
        walk.extend(next);
    }
    let mut layout = board.clone().into_layout();
    for (index, piece) in layout.pieces.iter_mut().enumerate() {
        if rng.random_bool(0.03) {
            piece.goal = Some(Cell::new(
                rng.random_range(0..board.width),
                rng.random_range(0..board.height),
            ));
        } else if piece.colour.is_none() && (index == 0 || rng.random_bool(0.25)) {
            piece.goal = end.pieces.iter().find(|it| it.id == piece.id).map(|it| it.corner);
        }
    }
    if !layout.coins.is_empty() && rng.random_bool(0.8) {
        let end = Board::new(layout.clone()).ok().and_then(|it| it.after(&walk).ok());
        layout.coins.retain(|coin| end.as_ref().is_none_or(|end| !end.coins.contains(coin)));
    }
    Board::new(layout).unwrap_or(board)
}

/// The same puzzle with so many more pieces, which are shut in below it.
pub fn crowded(board: &Board, more: u8) -> Option<Board> {
    let mut layout = board.clone().into_layout();
    for cell in (0..more).map(|it| Cell::new(it % board.width, board.height + it / board.width)) {
        layout.pieces.push(Piece::new(cell.to_string(), shape("x"), cell));
        layout.walls.extend(Side::ALL.iter().map(|&side| Wall::new(cell, side)));
        layout.height = cell.y + 1;
    }
    layout.walls.extend((0..board.width).map(|x| Wall::new(Cell::new(x, board.height), Side::Top)));
    Board::new(layout).ok().filter(|_| board.edge == Edge::Wall)
}

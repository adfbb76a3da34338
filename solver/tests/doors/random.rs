//! Random boards with U shapes, pieces in parts, inner doors, axes, locks of both sorts and colourless pieces.

use rand::Rng;
use rand::seq::IndexedRandom;
use slidegen_levels::Kind;
use slidegen_levels::board::{
    Axis, Board, Cell, Colour, Door, Layout, Metric, Piece, Shape, Side, Symmetry,
};
use slidegen_solver::doors::solve;
use slidegen_solver::{Limits, Options};

const SHAPES: &[&str] =
    &["x", "x", "xx", "xx", "xx", "xx/xx", "xx/x.", "x.x/xxx", "x.x/xxx", "x.x", "x./.x"];

fn turned(drawing: &str, rng: &mut impl Rng) -> Shape {
    let rows = drawing.split('/').enumerate();
    let cells =
        rows.flat_map(|(y, row)| row.match_indices('x').map(move |it| (it.0 as u8, y as u8)));
    let drawn = Shape::of(cells.map(|(x, y)| Cell::new(x, y))).unwrap().0;
    Symmetry::all().nth(rng.random_range(0..8)).unwrap().shape(&drawn)
}

fn coloured(id: String, colour: Colour, shape: Shape, corner: Cell) -> Piece {
    let mut piece = Piece::new(id, shape, corner);
    piece.colour = Some(colour);
    piece
}

fn change(layout: &mut Layout, number: usize, rng: &mut impl Rng) {
    let cell = Cell::new(rng.random_range(0..layout.width), rng.random_range(0..layout.height));
    let colour = Colour::new(Colour::PALETTE[rng.random_range(0..3)]);
    let any = rng.random_range(0..layout.pieces.len().max(1));
    match (rng.random_range(0..20), layout.pieces.get_mut(any)) {
        (0, _) if number < 30 => layout.blockers.push(cell),
        (1..8, _) if layout.doors.len() < 4 => {
            let side = *Side::ALL.choose(rng).unwrap();
            layout.doors.push(Door::new(colour, cell, side, rng.random_range(1..=3)));
        }
        (13, _) if !layout.doors.is_empty() => {
            let door = rng.random_range(0..layout.doors.len());
            layout.doors[door].conditions.locked_until = rng.random_range(0..3);
        }
        (8, Some(piece)) => piece.axis = *Axis::ALL.choose(rng).unwrap(),
        (9, Some(piece)) => piece.conditions.locked_until = rng.random_range(0..3),
        (10..13, Some(piece)) => piece.colour = rng.random_bool(0.7).then_some(colour),
        _ => layout.pieces.push(coloured(
            format!("p{number}"),
            colour,
            turned(SHAPES.choose(rng).unwrap(), rng),
            cell,
        )),
    }
}

/// Makes random changes to a bare board. Few boards at random have a solution, so all but the last
/// changes are kept only if the solver does not find a shorter one, or none.
pub fn board(
    rng: &mut impl Rng,
    (width, height): (u8, u8),
    metric: Metric,
    most_pieces: usize,
) -> Board {
    let mut bare = Layout::new(Kind::Doors, width, height, metric);
    // Chance seldom gives a U both the room and the door that it needs.
    if rng.random_bool(0.4) {
        let red = Colour::new("red");
        bare.pieces.push(coloured(
            "u".into(),
            red.clone(),
            turned("x.x/xxx", rng),
            Cell::new(0, 0),
        ));
        bare.doors.push(Door::new(red, Cell::new(0, 0), Side::Top, 3));
    }
    let (mut board, mut detours) = (Board::new(bare).unwrap(), 0);
    let mut options = Options::default();
    options.limits = Limits::states(2000);
    for number in 0..200 {
        let mut layout = board.clone().into_layout();
        change(&mut layout, number, rng);
        let Some(next) = Board::new(layout).ok().filter(|it| it.pieces.len() <= most_pieces) else {
            continue;
        };
        match solve(&next, &options).solved().map(|it| next.detours(it.len() as u32)) {
            Some(found) if found >= detours => (board, detours) = (next, found),
            _ if number >= 199 => board = next,
            _ => {}
        }
    }
    board
}

/// The same puzzle in the bottom right corner of a larger board, of which the rest is blockers.
pub fn walled_in(board: &Board, side: u8) -> Board {
    let mut layout = board.clone().into_layout();
    let offset = Cell::new(side - board.width, side - board.height);
    (layout.width, layout.height) = (side, side);
    let corners = layout.pieces.iter_mut().map(|piece| &mut piece.corner);
    let starts = layout.doors.iter_mut().map(|door| &mut door.start);
    corners.chain(starts).chain(&mut layout.blockers).for_each(|cell| *cell = cell.plus(offset));
    let walls = layout.cells().filter(|cell| cell.x < offset.x || cell.y < offset.y);
    layout.blockers.extend(walls);
    Board::new(layout).unwrap()
}

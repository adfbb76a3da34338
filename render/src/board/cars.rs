//! Car parks: door levels whose pieces are nearly all bars that slide along their length.
//!
//! A level does not say which preset made it, so this goes by the board. `player/src/board/cars.js`
//! has the same rule, for the page's words and flicks.

use slidegen_levels::Kind;
use slidegen_levels::board::{Axis, Direction, Layout, Piece};

/// Whether at least three in four pieces are cars. A block that is added in Arrange thus does not
/// change the look of all the others.
pub fn is_car_park(board: &Layout) -> bool {
    let cars = board.pieces.iter().filter(|it| lane(it).is_some()).count();
    board.kind == Kind::Doors && cars > 0 && 4 * cars >= 3 * board.pieces.len()
}

/// The two ways that a piece drives, if it is a car.
fn lane(piece: &Piece) -> Option<[Direction; 2]> {
    match (piece.axis, piece.shape.width(), piece.shape.height()) {
        _ if !piece.shape.is_rectangle() => None,
        (Axis::Horizontal, 2.., 1) => Some([Direction::Left, Direction::Right]),
        (Axis::Vertical, 1, 2..) => Some([Direction::Up, Direction::Down]),
        _ => None,
    }
}

/// The way that a piece faces, if it is a car: toward a door of its colour. Where that leaves the
/// choice, its `rank` decides.
pub fn heading(board: &Layout, piece: &Piece, rank: usize) -> Option<Direction> {
    let leads_out = |&way: &Direction| {
        let ahead = std::iter::successors(Some(piece.first_cell()), |cell| cell.step(way));
        let end = ahead.take_while(|it| board.contains(*it) && !board.blockers.contains(it)).last();
        let own = board.doors.iter().filter(|it| Some(&it.colour) == piece.colour.as_ref());
        own.filter(|it| it.side.direction() == way).any(|it| it.cells().any(|at| Some(at) == end))
    };
    let mut ways = lane(piece)?;
    ways.rotate_left(rank % 2);
    ways.into_iter().find(leads_out).or(Some(ways[0]))
}

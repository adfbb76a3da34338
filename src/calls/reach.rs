//! Where a finger can take each piece, however many moves the level's metric makes of that.

use crate::Kind;
use crate::board::{Board, Cell, Direction, Layout, Metric, Move};
use crate::keys::Keys;

/// For each piece: the `places` that its corner can come to, and the `exits`, each of which is the
/// place from which the last step of a path takes it out, or takes off a `layer`.
pub(super) fn of(board: &Board) -> Vec<Keys> {
    let board = board.clone().with_metric(Metric::Drag);
    let is_ice = board.kind == Kind::Ice;
    let mut places = Vec::from_iter(board.pieces.iter().map(|it| vec![(it.corner, Vec::new())]));
    let mut falls = vec![Vec::new(); board.pieces.len()];
    board.each_move(|piece, path, after| match piece {
        Some(index) if after.door_moves() == board.door_moves() => {
            places[index].push((after.pieces[index].corner, path.to_vec()));
        }
        Some(index) if is_ice => falls[index].push(place(board.pieces[index].corner, path)),
        _ => {}
    });
    let each = |(index, mut exits): (usize, Vec<Keys>)| {
        exits.extend(places[index].iter().flat_map(|it| exits_from(&board, index, it.0, &it.1)));
        let places = Vec::from_iter(places[index].iter().map(|it| place(it.0, &it.1)));
        let keys = Keys::default().with("piece", &board.pieces[index].id);
        keys.with("places", places).with("exits", exits)
    };
    falls.into_iter().enumerate().map(each).collect()
}

/// The ways into a door for the piece with this `index`, once a `path` has brought it to `corner`.
fn exits_from(board: &Board, index: usize, corner: Cell, path: &[Direction]) -> Vec<Keys> {
    let piece = &board.pieces[index];
    let has_door = |&way: &Direction| {
        let mut doors = board.doors.iter().filter(|door| door.side.direction() == way);
        doors.any(|door| door.cells().any(|cell| piece.shape.at(corner).any(|it| it == cell)))
    };
    let exit = |way| {
        let path = [path, &[way]].concat();
        let after: Layout =
            board.after(&[board.named_move(Some(index), &path)]).ok()?.into_layout();
        let is_layer = after.pieces.len() == board.pieces.len();
        Some(place(corner, &path).with("layer", is_layer.then_some(true)))
    };
    Direction::ALL.into_iter().filter(has_door).filter_map(exit).collect()
}

fn place(Cell { x, y }: Cell, path: &[Direction]) -> Keys {
    let path = Move { piece: String::new(), path: path.into() }.letters();
    Keys::default().with("x", x).with("y", y).with("path", path)
}

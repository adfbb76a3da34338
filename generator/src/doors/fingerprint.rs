//! What a door level shares with its mirror images, turns and recolourings.

use slidegen_levels::board::{Board, Colour, Symmetry};

pub(super) fn lowest_image(board: &Board) -> String {
    let ids = Symmetry::all().map(|symmetry| recoloured(board.seen_through(symmetry)).id());
    ids.min().expect("there are eight")
}

/// `board` with its colours numbered in the reading order of its pieces, and then of its doors.
fn recoloured(board: Board) -> Board {
    let mut layout = board.into_layout();
    layout.pieces.sort_by_key(|piece| piece.first_cell());
    layout.doors.sort_by_key(|door| (door.start, door.side as u8, door.length));
    let mut seen: Vec<Colour> = Vec::new();
    let of_pieces = layout.pieces.iter_mut().filter_map(|piece| piece.colour.as_mut());
    for colour in of_pieces.chain(layout.doors.iter_mut().map(|door| &mut door.colour)) {
        let number = seen.iter().position(|it| it == colour).unwrap_or(seen.len());
        let old = std::mem::replace(colour, Colour::new(&number.to_string()));
        seen.extend((number == seen.len()).then_some(old));
    }
    Board::new(layout).expect("other names leave a board valid")
}

//! The last touches to a level: its labels, and what only says how to draw it.

use std::collections::HashMap;

use slidegen_levels::board::{Axis, Board, Layout, Side};

use super::candidate::Candidate;
use super::family::Family;

/// `level` as it is to be stored, if the plain rules accept it. The solver's word is not enough.
pub(super) fn finish(
    Candidate { board, mut solution }: Candidate,
    family: &Family,
) -> Option<Candidate> {
    let mut layout = board.into_layout();
    layout.blockers.sort_unstable();
    layout.gates.sort_unstable();
    layout.outside = family.floor.outside.clone();
    layout.exit = exit(&layout).filter(|_| family.has_exit);

    // The ruby comes first, and then the other pieces in reading order.
    layout.pieces.sort_by_key(|piece| (!piece.is_ruby, piece.first_cell()));
    let pinned = &family.floor.pinned;
    let letters = ('a'..='z').chain('A'..='Z').map(String::from);
    let letters =
        letters.filter(|letter| letter != "R" && pinned.iter().all(|it| it.id != *letter));
    let mut labels = letters.chain((52..).map(|number| format!("p{number}")));
    let mut renamed = HashMap::new();
    for piece in &mut layout.pieces {
        let drawn = pinned.iter().find(|it| it.first_cell() == piece.first_cell());
        let own = if piece.is_ruby { Some("R".into()) } else { drawn.map(|it| it.id.clone()) };
        let label = own.or_else(|| labels.next())?;
        renamed.insert(std::mem::replace(&mut piece.id, label.clone()), label);
    }
    solution.iter_mut().for_each(|it| it.piece.clone_from(&renamed[&it.piece]));

    let board = Board::new(layout).ok()?;
    board.replay(&solution).is_ok().then_some(Candidate { board, solution })
}

/// A side that the ruby's goal lies against, and through which the ruby could slide on.
fn exit(layout: &Layout) -> Option<Side> {
    let ruby = layout.pieces.iter().find(|piece| piece.is_ruby)?;
    let sides = match ruby.axis {
        Axis::Both => &[Side::Bottom, Side::Right, Side::Top, Side::Left][..],
        Axis::Horizontal => &[Side::Right, Side::Left],
        Axis::Vertical => &[Side::Bottom, Side::Top],
    };
    sides.iter().copied().find(|&side| layout.exit_cells(side).is_some())
}

//! The part that the floor has in a move, in words.

use slidegen_levels::notation::grid::label;

use crate::board::{Board, Cell, Move};

/// What happens on the way of a legal move, in order. It leads from `before` to `after`.
pub(super) fn of(before: &Board, made: &Move, after: &Board) -> Vec<String> {
    let Some(piece) = before.pieces.iter().find(|it| it.id == made.piece) else {
        return Vec::new();
    };
    let (id, mut notes, mut from) = (label(&piece.id), Vec::new(), piece.corner);
    let mut coins = Vec::from_iter(before.coins.iter().filter(|it| !after.coins.contains(it)));
    let mut take_coins = |corner: Cell, notes: &mut Vec<String>| {
        let taken = coins.extract_if(.., |coin| piece.shape.at(corner).any(|it| it == **coin));
        notes.extend(taken.map(|coin| format!("{id} takes the coin at {coin}")));
    };
    let portal_at = |cell| before.portals.iter().find(|it| it.cell == cell && piece.is_single());
    for (step, corner) in before.cells_along(from, &made.path).enumerate() {
        if from.step(made.path[step]) != Some(corner) {
            notes.push(format!("{id} goes over the edge, and comes back at {corner}"));
        }
        take_coins(corner, &mut notes);
        if let Some(way) = made.path.get(step + 1).filter(|&&way| way != made.path[step]) {
            notes.push(format!("the arrow at {corner} turns {id} {}", way.name()));
        }
        let mut entered =
            piece.shape.at(corner).filter(|&it| piece.shape.at(from).all(|old| old != it));
        if let Some(cell) = entered.find(|it| before.rough.contains(it)) {
            notes.push(format!("the rough patch at {cell} stops {id}"));
        } else if let Some(portal) = portal_at(corner) {
            notes.push(format!("the portal at {corner} puts {id} on {}", portal.to));
            take_coins(portal.to, &mut notes);
            return notes;
        }
        from = corner;
    }
    let ahead = made.path.last().and_then(|&way| before.beyond(from, way)).and_then(portal_at);
    if let Some(portal) = ahead
        && let Some(other) =
            after.pieces.iter().find(|it| it.id != piece.id && it.covers(portal.to))
    {
        let (cell, other) = (portal.cell, label(&other.id));
        notes.push(format!("the portal at {cell} is shut, since {other} is where it leads"));
    }
    notes
}

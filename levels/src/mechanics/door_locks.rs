//! Door locks: a door takes nothing until so many pieces have left.

use super::mechanic::{Description, Mechanic};
use super::{doors, locks};
use crate::Kind;
use crate::layout::{Door, Layout, Piece};

pub(super) const DOOR_LOCKS: Mechanic = Mechanic {
    name: "door_locks",
    kinds: &[Kind::Doors],
    is_used: |layout| layout.doors.iter().any(|door| door.conditions.locked_until > 0),
    keys: &[locks::key::<Door>("It takes nothing before this many pieces have left.")],
    lines: &[locks::line::<Door>("door locks")],
    describe,
    // An exit only brings a door nearer to opening.
    can_exits_harm: false,
    why_unsolvable,
    ..Mechanic::NEW
};

fn describe(layout: &Layout, id: &mut Description) {
    for door in
        doors::in_id_order(layout).into_iter().filter(|door| door.conditions.locked_until > 0)
    {
        doors::describe(&format!("door_lock {}", door.conditions.locked_until), door, id);
    }
}

fn why_unsolvable(layout: &Layout) -> Option<String> {
    let wait = |piece: &Piece| {
        let own = layout.doors.iter().filter(|door| Some(&door.colour) == piece.colour.as_ref());
        own.map(|door| door.conditions.locked_until)
            .min()
            .unwrap_or(0)
            .max(piece.conditions.locked_until)
    };
    let (piece, why) = locks::too_long_a_wait(layout, wait)?;
    Some(format!("no door can open for piece {:?}: {why}", piece.id))
}

//! Keys: a piece or a door is shut while the piece that has its key is on the board.

use slidegen_levels::board::{Conditions, Layout, Name};

use super::{Mechanic, MustMatter, Needs, marks};
use crate::layouts::Draft;

const NAMES: [&str; 6] = ["gold", "silver", "bronze", "jade", "iron", "glass"];

/// How often a key opens a door, and not a piece.
const DOOR_PERCENT: usize = 35;

pub(super) static KEYS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.keys),
    is_at: |layout, piece| layout.pieces[piece].key.is_some(),
    needs: |count| Needs::pieces(2 * count),
    usual: |draft| draft.floor.open_cells().div_ceil(24),
    add,
    remove: |layout, piece| {
        layout.pieces[piece].key = None;
        drop_loose_ends(layout);
    },
    tidy: |draft| drop_loose_ends(&mut draft.layout),
    must_matter: Some(MustMatter::on_a_piece("spare_keys", "spare key")),
    ..Mechanic::OF_DOORS
};

/// Adds a key, and one thing that needs it.
fn add(draft: &mut Draft) -> Option<()> {
    let holder = marks::any_piece(&KEYS, draft, |_, _| true)?;
    let Draft { layout, dice, mirror, .. } = draft;
    let uses =
        |name: &&str| layout.pieces.iter().filter(|it| it.key.as_deref() == Some(name)).count();
    let name = Name::from(NAMES.into_iter().min_by_key(uses)?);
    let (mut doors, mut pieces) = (marks::open_doors(layout), marks::plain_pieces(layout));
    doors.retain(|&it| Some(&layout.doors[it].colour) != layout.pieces[holder].colour.as_ref());
    pieces.retain(|&it| it != holder);
    let is_shut = |index: usize| !layout.pieces[index].conditions.needs.is_empty();
    let faces_a_lock = |&index: &usize| {
        mirror
            .turns()
            .any(|it| mirror.twin(it, &layout.pieces[index], &layout.pieces).is_some_and(is_shut))
    };
    let facing = pieces.iter().copied().find(faces_a_lock);
    let conditions =
        match dice.pick(&doors).filter(|_| facing.is_none() && dice.percent(DOOR_PERCENT)) {
            Some(&door) => &mut layout.doors[door].conditions,
            None => &mut layout.pieces[facing.or_else(|| dice.pick(&pieces).copied())?].conditions,
        };
    conditions.needs.push(name.clone());
    layout.pieces[holder].key = Some(name);
    Some(())
}

/// Drops each key that nothing needs, and each need of a key that no piece has.
fn drop_loose_ends(layout: &mut Layout) {
    let held = Vec::from_iter(layout.pieces.iter().filter_map(|piece| piece.key.clone()));
    let mut needed = Vec::new();
    let mut mend = |conditions: &mut Conditions| {
        conditions.needs.retain(|name| held.contains(name));
        needed.extend(conditions.needs.iter().cloned());
    };
    layout.pieces.iter_mut().for_each(|it| mend(&mut it.conditions));
    layout.doors.iter_mut().for_each(|it| mend(&mut it.conditions));
    layout.crates.iter_mut().for_each(|it| mend(&mut it.conditions));
    layout.pieces.iter_mut().for_each(|piece| drop(piece.key.take_if(|it| !needed.contains(it))));
}

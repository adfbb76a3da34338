//! Bombs: a piece must be among the first so many to leave.

use super::{Mechanic, MustMatter, marks};
use crate::layouts::Draft;

pub(super) static BOMBS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.bombs),
    is_at: |layout, piece| layout.pieces[piece].leave_by > 0,
    usual: |draft| draft.floor.open_cells().div_ceil(40),
    add,
    remove: |layout, piece| layout.pieces[piece].leave_by = 0,
    must_matter: Some(MustMatter::on_a_piece("spare_bombs", "spare bomb")),
    ..Mechanic::OF_DOORS
};

/// With a fuse of one exit the player has no choice at all, so only the tiniest boards get that.
fn add(draft: &mut Draft) -> Option<()> {
    let piece = marks::any_piece(&BOMBS, draft, |_, _| true)?;
    let half = draft.layout.pieces.len().div_ceil(2);
    draft.layout.pieces[piece].leave_by = draft.dice.between(half.min(2), half) as u8;
    Some(())
}

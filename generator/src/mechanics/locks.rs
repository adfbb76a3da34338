//! Locks: a piece cannot move until so many others have left.

use super::{Mechanic, MustMatter, marks};
use crate::Span;
use crate::layouts::Draft;

pub(crate) static LOCKS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.locks),
    like: |count| Some(Span::new(0, Some(count))),
    is_at: |layout, piece| layout.pieces[piece].conditions.locked_until > 0,
    add,
    remove: |layout, piece| layout.pieces[piece].conditions.locked_until = 0,
    must_matter: Some(MustMatter::on_a_piece("spare_locks", "spare lock")),
    ..Mechanic::OF_DOORS
};

fn add(draft: &mut Draft) -> Option<()> {
    let piece = marks::any_piece(&LOCKS, draft, |_, _| true)?;
    draft.layout.pieces[piece].conditions.locked_until = marks::any_wait(draft)?;
    Some(())
}

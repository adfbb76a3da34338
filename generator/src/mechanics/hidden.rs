//! Hidden colours: a piece goes into no door until so many others have left.

use super::{Mechanic, MustMatter, marks};
use crate::layouts::Draft;

pub(super) static HIDDEN: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.hidden),
    is_at: |layout, piece| layout.pieces[piece].hidden_until > 0,
    add,
    remove: |layout, piece| layout.pieces[piece].hidden_until = 0,
    must_matter: Some(MustMatter::on_a_piece("spare_hidden", "needlessly hidden")),
    ..Mechanic::OF_DOORS
};

fn add(draft: &mut Draft) -> Option<()> {
    let piece = marks::any_piece(&HIDDEN, draft, |_, _| true)?;
    draft.layout.pieces[piece].hidden_until = marks::any_wait(draft)?;
    Some(())
}

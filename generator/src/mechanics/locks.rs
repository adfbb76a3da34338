//! Locks: a piece cannot move until so many others have left.

use slidegen_levels::Kind;

use super::mechanic::piece_id;
use super::{Mechanic, MustMatter, Needs};
use crate::Span;
use crate::layouts::Draft;

pub(super) static LOCKS: Mechanic = Mechanic {
    kinds: &[Kind::Doors],
    key: Some(|settings| &mut settings.locks),
    like: |count| Some(Span::new(0, Some(count))),
    is_at: |layout, piece| layout.pieces[piece].conditions.locked_until > 0,
    needs: |count| Needs { doors: 0, pieces: count + 1 },
    add: |draft| {
        let piece = draft.any_piece(|it| it.colour.is_some() && it.conditions.locked_until == 0)?;
        draft.layout.pieces[piece].conditions.locked_until = any_wait(draft)?;
        Some(())
    },
    remove: |layout, piece| layout.pieces[piece].conditions.locked_until = 0,
    must_matter: Some(MustMatter {
        measure: "spare_locks",
        remark: "spare lock",
        name: Some(piece_id),
        only_hinders: true,
        ..MustMatter::NEW
    }),
    ..Mechanic::NEW
};

/// How many exits a new lock waits for: up to those of half the pieces.
pub(super) fn any_wait(draft: &mut Draft) -> Option<u8> {
    let half = draft.layout.pieces.len() / 2;
    (half > 0).then(|| draft.dice.between(1, half) as u8)
}

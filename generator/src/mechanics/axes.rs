//! Axes that are dealt to pieces whose shapes do not give them one.

use slidegen_levels::Kind;
use slidegen_levels::board::Axis;

use super::{Mechanic, Needs};

pub(super) static AXES: Mechanic = Mechanic {
    kinds: &[Kind::Doors],
    key: Some(|settings| &mut settings.axes),
    is_at: |layout, piece| layout.pieces[piece].axis != Axis::Both,
    is_counted: |draft, piece| {
        !draft.floor.rules.iter().any(|it| it.covers(&draft.layout.pieces[piece]))
    },
    needs: |count| Needs { doors: 0, pieces: count },
    add: |draft| {
        let piece = draft.any_piece(|it| it.axis == Axis::Both)?;
        draft.layout.pieces[piece].axis = [Axis::Horizontal, Axis::Vertical][draft.dice.below(2)];
        Some(())
    },
    remove: |layout, piece| layout.pieces[piece].axis = Axis::Both,
    ..Mechanic::NEW
};

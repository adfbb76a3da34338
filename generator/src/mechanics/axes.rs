//! Axes that are dealt to pieces whose shapes do not give them one.

use slidegen_levels::board::Axis;

use super::colours::has_door;
use super::mattering::piece_id;
use super::{Mechanic, MustMatter, Needs, marks};
use crate::layouts::Draft;

pub(crate) static AXES: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.axes),
    is_at: |layout, piece| layout.pieces[piece].axis != Axis::Both,
    is_counted: |draft, piece| {
        !draft.floor.rules.iter().any(|it| it.covers(&draft.layout.pieces[piece]))
    },
    needs: |count| Needs::pieces(count),
    add,
    remove: |layout, piece| layout.pieces[piece].axis = Axis::Both,
    must_matter: Some(MustMatter {
        measure: "spare_axes",
        remark: "spare axis",
        name: Some(piece_id),
        // Where every piece has one, as in a car park, axes are the rule of the game.
        is_suspect: |layout, _, _| layout.pieces.iter().any(|it| it.axis == Axis::Both),
        only_hinders: true,
        ..MustMatter::NEW
    }),
    ..Mechanic::OF_DOORS
};

/// Puts some piece on an axis along which it can still get to its door.
fn add(draft: &mut Draft) -> Option<()> {
    let layout = &draft.layout;
    let free = (0..layout.pieces.len()).filter(|&it| layout.pieces[it].axis == Axis::Both);
    let can_leave = |&(index, axis): &(usize, Axis)| {
        let mut piece = layout.pieces[index].clone();
        piece.axis = axis;
        piece.colour.as_ref().is_none_or(|colour| has_door(layout, &piece, colour))
    };
    let choices = free.flat_map(|it| [(it, Axis::Horizontal), (it, Axis::Vertical)]);
    let choices = Vec::from_iter(choices.filter(can_leave));
    let (index, axis) =
        marks::choose(&AXES, draft, choices, |it, at| marks::piece_cells(it, at.0))?;
    draft.layout.pieces[index].axis = axis;
    Some(())
}

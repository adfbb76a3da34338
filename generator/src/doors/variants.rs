//! Reading a recipe off a finished board.

use slidegen_levels::board::{Axis, Board, Colour, Metric};
use slidegen_levels::notation::grid;

use crate::layouts::{is_same_place, shapes_like, template_of};
use crate::{Preset, RecipeError, Requirements, Settings, Size, Span, mechanics};

/// Any level that would not look out of place beside `board`.
pub(super) fn among(board: &Board) -> Settings {
    let mut floor = board.clone().into_layout();
    // Where only some pieces have an axis, that is a feature and no part of their shape.
    let on_axes = floor.pieces.iter().filter(|piece| piece.axis != Axis::Both).count();
    let axes = if 2 * on_axes > floor.pieces.len() { 0 } else { on_axes };
    floor.pieces.iter_mut().filter(|_| axes > 0).for_each(|piece| piece.axis = Axis::Both);
    let up_to = |count: usize| Some(Span::new(0, Some(count as u32)));
    let widths = || board.doors.iter().map(|door| u32::from(door.length));
    let colours = board.colours().len().clamp(1, Colour::PALETTE.len());
    Settings {
        preset: Some(if board.metric == Metric::Slide { Preset::Parking } else { Preset::Doors }),
        size: Some(Size { width: board.width.max(2), height: board.height.max(2) }.into()),
        outlines: Some(0),
        template: template_of(board, false).ok().flatten(),
        colours: Some(Span::only(colours as u32)),
        doors: Some(Span::only(board.doors.len().max(colours) as u32)),
        door_width: widths().min().map(|least| Span::new(least, widths().max())),
        blockers: up_to(board.blockers.len() - board.outside.len()),
        empty: Some(Span::new(floor.empty_cells().min(2) as u32, None)),
        axes: up_to(axes),
        shapes: shapes_like(&floor.pieces),
        ..mechanics::settings_like(board)
    }
}

/// Variants of `board`: the same floor and doors, and as many pieces of its shapes.
pub(super) fn close_to(board: &Board) -> Result<Settings, RecipeError> {
    let used = board
        .doors
        .iter()
        .filter(|door| board.coloured().any(|it| it.colour.as_ref() == Some(&door.colour)));
    let used = Vec::from_iter(used.cloned());
    // Doors that share a place take turns, which fixed ones cannot.
    let is_alone = |door| used.iter().filter(|it| is_same_place(it, door)).count() == 1;
    Ok(Settings {
        template: template_of(board, true)?,
        blockers: Some(Span::only((board.blockers.len() - board.outside.len()) as u32)),
        fixed_doors: grid::write_doors(&used).filter(|_| used.iter().all(is_alone)),
        require: Some(only("pieces", board.pieces.len() as u32)),
        ..among(board)
    })
}

/// The requirement that a `measure` has just this `value`.
pub(super) fn only(measure: &str, value: u32) -> Requirements {
    Requirements([(measure.into(), Span::only(value))].into())
}

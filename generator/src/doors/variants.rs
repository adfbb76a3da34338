//! Reading a recipe off a finished board.

use slidegen_levels::board::{Axis, Board, Colour, Metric};
use slidegen_levels::notation::grid;

use crate::blocks::variants::{rule, tally, template};
use crate::{Preset, RecipeError, Requirements, Settings, Size, Span};

/// Any level that would not look out of place beside `board`.
pub(super) fn among(board: &Board) -> Settings {
    let mut floor = board.clone().into_layout();
    // Where only some pieces have an axis, that is a feature and no part of their shape.
    let on_axes = floor.pieces.iter().filter(|piece| piece.axis != Axis::Both).count();
    let axes = if 2 * on_axes > floor.pieces.len() { 0 } else { on_axes };
    floor.pieces.iter_mut().filter(|_| axes > 0).for_each(|piece| piece.axis = Axis::Both);
    let forms = tally(&floor.pieces, true).into_iter();
    let shapes = Vec::from_iter(forms.map(|(form, count)| rule(form, count, true)));
    let up_to = |count: usize| Some(Span::new(0, Some(count as u32)));
    let widths = || board.doors.iter().map(|door| u32::from(door.length));
    let colours = board.colours().len().clamp(1, Colour::PALETTE.len());
    Settings {
        preset: Some(if board.metric == Metric::Slide { Preset::Parking } else { Preset::Doors }),
        size: Some(Size { width: board.width.max(2), height: board.height.max(2) }),
        template: template(&floor, &[], &[]).ok().flatten(),
        colours: Some(Span::only(colours as u32)),
        doors: Some(Span::only(board.doors.len().max(colours) as u32)),
        door_width: widths().min().map(|least| Span::new(least, widths().max())),
        blockers: up_to(board.blockers.len() - board.outside.len()),
        empty: Some(Span::new(floor.empty_cells().min(2) as u32, None)),
        colourless: up_to(board.pieces.len() - board.coloured().count()),
        locks: up_to(board.pieces.iter().filter(|piece| piece.locked_until > 0).count()),
        axes: up_to(axes),
        shapes: Some(shapes).filter(|shapes| !shapes.is_empty()),
        ..Settings::default()
    }
}

/// Variants of `board`: the same floor and doors, and as many pieces of its shapes.
pub(super) fn close_to(board: &Board) -> Result<Settings, RecipeError> {
    let used = board
        .doors
        .iter()
        .filter(|door| board.coloured().any(|it| it.colour.as_ref() == Some(&door.colour)));
    Ok(Settings {
        template: template(board, &board.blockers, &[])?,
        blockers: Some(Span::only((board.blockers.len() - board.outside.len()) as u32)),
        fixed_doors: grid::write_doors(&Vec::from_iter(used.cloned())),
        require: Some(only("pieces", board.pieces.len() as u32)),
        ..among(board)
    })
}

/// The requirement that a `measure` has just this `value`.
pub(super) fn only(measure: &str, value: u32) -> Requirements {
    Requirements([(measure.into(), Span::only(value))].into())
}

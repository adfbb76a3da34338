//! Where the ruby can go on a chapter's floor, with no other piece in its way.

use slidegen_levels::board::{Axis, Cell, CellSet, Piece};

use crate::layouts::Floor;
use crate::recipe::{RecipeError, require};

/// The corners from which the ruby could get to `goal` if there were no other piece.
pub(super) fn ruby_range(floor: &Floor, goal: Cell) -> Vec<Cell> {
    let mut corners = floor.playable.corners_for(&floor.ruby.shape);
    let is_off_axis = |corner: &Cell| match floor.ruby.axis {
        Axis::Both => false,
        Axis::Horizontal => corner.y != goal.y,
        Axis::Vertical => corner.x != goal.x,
    };
    corners.remove(corners.cells().into_iter().filter(is_off_axis));
    corners.groups().into_iter().find(|group| group.contains(&goal)).unwrap_or_default()
}

/// Whether the pinned `piece` and the ruby keep to one lane, where they can never pass each
/// other, and every goal is on its far side.
pub(super) fn is_barred_by(floor: &Floor, piece: &Piece) -> bool {
    let Some(start) = floor.ruby_start else { return false };
    let along = |cell: Cell| if piece.axis == Axis::Vertical { cell.y } else { cell.x };
    let across = |cell: Cell| if piece.axis == Axis::Vertical { cell.x } else { cell.y };
    let in_lane = |cell: Cell| floor.ruby.shape.at(start).any(|it| across(it) == across(cell));
    if piece.axis == Axis::Both || piece.axis != floor.ruby.axis || !piece.cells().any(in_lane) {
        return false;
    }
    let corners = CellSet::from_iter(floor.bare.cells()).corners_for(&piece.shape).cells();
    let corners = corners.into_iter().filter(|&it| across(it) == across(piece.corner));
    let side = along(piece.corner).cmp(&along(start));
    let mut ends = corners.flat_map(|corner| floor.goals.iter().map(move |&goal| (corner, goal)));
    !ends.any(|(corner, goal)| {
        let is_apart =
            piece.shape.at(corner).all(|it| floor.ruby.shape.at(goal).all(|ruby| ruby != it));
        is_apart && along(corner).cmp(&along(goal)) == side
    })
}

/// Drops the goals that the ruby could reach from no start.
pub(super) fn keep_reachable_goals(floor: &mut Floor) -> Result<(), RecipeError> {
    let mut free = CellSet::from_iter(floor.bare.cells());
    free.remove(floor.pinned.iter().flat_map(Piece::cells).chain(floor.kept_empty.cells()));
    free.remove(floor.bare.gates.iter().copied());
    let starts = floor
        .ruby_start
        .map_or(free.corners_for(&floor.ruby.shape), |it| [it].into_iter().collect());
    require!(
        starts.cells().iter().any(|start| floor.goals != [*start]) || floor.ruby_start.is_some(),
        "the template has no room for the ruby to start in; draw an R, or more ? cells"
    );
    require!(
        floor.goals.iter().any(|&it| Some(it) != floor.ruby_start) || floor.goals.is_empty(),
        "the template's ruby starts on its goal"
    );
    let mut goals = std::mem::take(&mut floor.goals);
    goals.retain(|&goal| {
        let range = ruby_range(floor, goal);
        range.iter().any(|&start| start != goal && starts.contains(start))
    });
    require!(
        !goals.is_empty(),
        "the template leaves the ruby no way from a start to its goal, even with no other \
             piece on the board; open one, or move the goal"
    );
    floor.goals = goals;
    Ok(())
}

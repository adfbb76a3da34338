//! Where the ruby can go on a chapter's floor, with no other piece in its way.

use std::cmp::Ordering;

use slidegen_levels::board::{Axis, Cell, CellSet, Metric, Piece};

use super::family::Family;
use crate::layouts::Floor;
use crate::recipe::{RecipeError, require};

/// The corners from which the ruby could get to `goal` if there were no other piece.
fn ruby_range(floor: &Floor, goal: Cell) -> Vec<Cell> {
    let mut corners = floor.playable.corners_for(&floor.ruby.shape);
    let is_off_axis = |corner: &Cell| match floor.ruby.axis {
        Axis::Both => false,
        Axis::Horizontal => corner.y != goal.y,
        Axis::Vertical => corner.x != goal.x,
    };
    corners.remove(corners.cells().into_iter().filter(is_off_axis));
    corners.groups().into_iter().find(|group| group.contains(&goal)).unwrap_or_default()
}

impl Family {
    /// The corners on which the ruby may start in a level with this `goal` and `par`, if it must
    /// lie on `free` cells.
    pub fn ruby_starts(&self, goal: Cell, par: u32, free: &CellSet) -> Vec<Cell> {
        let (corners, far) = (free.corners_for(&self.floor.ruby.shape), self.far_starts(goal, par));
        let mut starts = ruby_range(&self.floor, goal);
        starts.retain(|&start| {
            start != goal
                && corners.contains(start)
                && far.is_none_or(|far| far.contains(start))
                && self.has_room_for_ruby(start, goal, free)
        });
        starts
    }

    /// The corners on which the ruby may start in a level with this `goal` and `par`, if it has to
    /// start far. It need not where the board, the template or so low a par leaves no such start.
    pub fn far_starts(&self, goal: Cell, par: u32) -> Option<CellSet> {
        let floor = Some(&self.floor).filter(|_| self.far_start)?;
        let room = free_at_start(floor).corners_for(&floor.ruby.shape);
        let is_start = |&start: &Cell| {
            room.contains(start)
                && is_in_far_half(floor, start, goal)
                && (self.metric() != Metric::Step || start.distance(goal) < par)
        };
        let starts = CellSet::from_iter(ruby_range(floor, goal).into_iter().filter(is_start));
        (!starts.is_empty()).then_some(starts)
    }
}

/// The cells on which the template lets the ruby start, if it does not draw it.
pub(super) fn free_at_start(floor: &Floor) -> CellSet {
    let mut free = floor.playable;
    free.remove(floor.pinned.iter().flat_map(Piece::cells).chain(floor.kept_empty.cells()));
    free.remove(floor.bare.gates.iter().copied());
    free
}

/// Whether the middle of the board lies between the ruby on `start` and its `goal`. The board is
/// halved across the way in which the goal is farther from that middle, or else on the diagonal.
fn is_in_far_half(floor: &Floor, start: Cell, goal: Cell) -> bool {
    let (size, shape) = (floor.size, &floor.ruby.shape);
    // These are in half cells.
    let off_middle = |corner: Cell| {
        [(corner.x, shape.width(), size.width), (corner.y, shape.height(), size.height)]
            .map(|(at, ruby, board)| 2 * i32::from(at) + i32::from(ruby) - i32::from(board))
    };
    let ([x, y], [goal_x, goal_y]) = (off_middle(start), off_middle(goal));
    match goal_x.abs().cmp(&goal_y.abs()) {
        Ordering::Greater => x * goal_x < 0,
        Ordering::Less => y * goal_y < 0,
        Ordering::Equal => x * goal_x + y * goal_y < 0,
    }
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
    let free = free_at_start(floor);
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
    // Goals share their ranges, so each range is worked out only once.
    let (mut seen, mut reachable) = (CellSet::default(), CellSet::default());
    for &goal in &floor.goals {
        if !seen.contains(goal) {
            let range = ruby_range(floor, goal);
            let own = Vec::from_iter(range.iter().filter(|&&it| starts.contains(it)));
            reachable.insert(range.iter().copied().filter(|it| own.iter().any(|&own| own != it)));
            seen.insert(range);
        }
    }
    floor.goals.retain(|&goal| reachable.contains(goal));
    require!(
        !floor.goals.is_empty(),
        "the template leaves the ruby no way from a start to its goal, even with no other \
             piece on the board; open one, or move the goal"
    );
    Ok(())
}

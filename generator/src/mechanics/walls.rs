//! Thin walls between cells, alone or in corners: pairs that form an L, as in Ricochet Robots.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, Layout, Side, Wall};

use super::blockers::is_floor_scenery;
use super::{Mechanic, MustMatter};
use crate::layouts::{Draft, Mirror, straddles};

/// How often to draw a place for a wall before doing without.
const TRIES: usize = 40;

pub(crate) static WALLS: Mechanic = Mechanic {
    kinds: &[Kind::Ice],
    key: Some(|settings| &mut settings.walls),
    list: |layout| layout.walls.len(),
    is_counted: |draft, wall| {
        (wall.saturating_sub(1)..=wall).all(|first| !begins_corner(draft, first))
    },
    usual: |draft| match (draft.floor.open_cells(), corner_cells(draft).next()) {
        (cells, None) => cells / 6,
        (cells, Some(_)) => cells.isqrt() / 2,
    },
    add: add_wall,
    remove: |layout, wall| _ = layout.walls.remove(wall),
    images: Some(images),
    change: |this, draft, counts| {
        let count = this.dealt(draft).count();
        let is_kept = corner_cells(draft).next().is_some();
        this.vary(draft, &if is_kept { count..=count } else { counts.clone() })
    },
    must_matter: Some(MustMatter {
        measure: "spare_walls",
        remark: "spare wall",
        is_waived: |settings| settings.decoys == Some(true),
        is_suspect: |layout, _, _| !is_floor_scenery(layout),
        group: |layout, walls| {
            Mirror::of_floor(layout).group(walls, |it, wall| images(layout, it, wall))
        },
        ..MustMatter::NEW
    }),
    ..Mechanic::NEW
};

/// A corner is known by the first of its two walls, which follow each other in the list. They are
/// as dense as on a board of Ricochet Robots.
pub(crate) static CORNERS: Mechanic = Mechanic {
    kinds: &[Kind::Ice],
    key: Some(|settings| &mut settings.corners),
    like: |_| None,
    list: |layout| layout.walls.len(),
    is_counted: begins_corner,
    usual: |draft| draft.floor.open_cells() / 15,
    add: add_corner,
    images: Some(|layout, pattern, first| {
        let mut walls = [first, first + 1].map(|wall| images(layout, pattern, wall)).concat();
        walls.sort_unstable();
        walls.dedup();
        walls.into_iter().step_by(2).collect()
    }),
    change: |this, draft, _| {
        // The corner that holds a goal stays where it is.
        let held = |draft: &Draft| {
            let has_goal =
                |&cell: &Cell| draft.layout.pieces.iter().any(|it| it.goal == Some(cell));
            corner_cells(draft).filter(has_goal).count()
        };
        let (count, before) = (this.dealt(draft).count(), held(draft));
        let first = this.any_dealt(draft)?;
        for first in this.with_images(&draft.layout, draft.floor.pattern, first).into_iter().rev() {
            draft.layout.walls.drain(first..first + 2);
        }
        this.add_within(draft, count)?;
        (this.dealt(draft).count() == count && held(draft) >= before).then_some(())
    },
    change_weight: |_| 4,
    reserve: |draft, cells| cells.remove(corner_cells(draft)),
    ..Mechanic::NEW
};

/// The indices of a `wall` and of its images under `pattern`, rising.
fn images(layout: &Layout, pattern: Mirror, wall: usize) -> Vec<usize> {
    let images = pattern.walls(layout.walls[wall]);
    (0..layout.walls.len()).filter(|&it| images.contains(&layout.walls[it].normalised())).collect()
}

/// The cell in each corner that has been dealt.
pub(super) fn corner_cells(draft: &Draft) -> impl Iterator<Item = Cell> {
    CORNERS.dealt(draft).map(|first| corner_cell(&draft.layout, first))
}

/// Where there are corners, no other walls touch.
fn begins_corner(Draft { floor, layout, .. }: &Draft, wall: usize) -> bool {
    floor.has_corners
        && wall >= floor.bare.walls.len()
        && layout.walls.get(wall + 1).is_some_and(|&next| touch(layout.walls[wall], next))
}

/// A corner's first wall lies above or below its cell, and its second beside it.
fn corner_cell(layout: &Layout, first: usize) -> Cell {
    Cell::new(layout.walls[first].cell.x, layout.walls[first + 1].cell.y)
}

fn add_corner(draft: &mut Draft) -> Option<()> {
    let (others, width, height) =
        (Vec::from_iter(corner_cells(draft)), draft.layout.width, draft.layout.height);
    let pattern = draft.floor.pattern;
    let corners = (0..TRIES).find_map(|tries| {
        let cell = draft.any_cell();
        let sides = [[Side::Top, Side::Bottom], [Side::Left, Side::Right]]
            .map(|sides| sides[draft.dice.below(2)]);
        let corners = pattern.images((cell, sides), |turn, &(cell, sides)| {
            let mut sides = sides.map(|side| turn.side(side));
            sides.sort_by_key(|side| side.direction().is_horizontal());
            (pattern.cell(turn, cell), sides)
        });
        // They are spread out while that is easy.
        let apart = if tries < TRIES / 2 { 3 } else { 2 };
        let fits = |(index, &(cell, sides)): (usize, &(Cell, [Side; 2]))| {
            let mut earlier = others.iter().chain(corners[..index].iter().map(|it| &it.0));
            (1..width - 1).contains(&cell.x)
                && (1..height - 1).contains(&cell.y)
                && earlier.all(|it| it.x.abs_diff(cell.x).max(it.y.abs_diff(cell.y)) >= apart)
                && !draft.layout.blockers.contains(&cell)
                && sides.iter().all(|&side| has_room_for(draft, Wall::new(cell, side).normalised()))
        };
        corners.iter().enumerate().all(fits).then_some(corners)
    })?;
    for (cell, sides) in corners {
        draft.layout.walls.extend(sides.map(|side| Wall::new(cell, side).normalised()));
    }
    Some(())
}

/// Among corners it stands out from an edge, on the one that has the fewest.
fn add_wall(draft: &mut Draft) -> Option<()> {
    let last = Cell::new(draft.layout.width - 1, draft.layout.height - 1);
    let on_edge = |Cell { x, y }, edge: usize| match edge {
        0 | 1 => Wall::new(Cell::new(x, [0, last.y][edge]), Side::Right),
        _ => Wall::new(Cell::new([0, last.x][edge - 2], y), Side::Bottom),
    };
    let count = |&edge: &usize| {
        draft.layout.walls.iter().filter(|&&it| it == on_edge(it.cell, edge)).count()
    };
    let edge = corner_cells(draft).next().and((0..4).min_by_key(count));
    let walls = (0..TRIES).find_map(|tries| {
        let wall = match (draft.any_cell(), edge) {
            (cell, Some(edge)) if tries < TRIES / 2 => on_edge(cell, edge),
            (cell, _) => Wall::new(cell, [Side::Right, Side::Bottom][draft.dice.below(2)]),
        };
        // On an edge that an outline has shortened, walls side by side would look like a comb.
        let is_near = |other: &Wall| other.side == wall.side && other.cell.distance(wall.cell) < 3;
        if edge.is_some() && tries < TRIES / 2 && draft.layout.walls.iter().any(is_near) {
            return None;
        }
        // One on the far edge of the board has no images on it.
        let walls = has_room_for(draft, wall).then(|| draft.floor.pattern.walls(wall))?;
        let fits = |(index, &image): (usize, &Wall)| {
            has_room_for(draft, image) && !walls[..index].iter().any(|&it| crowds(draft, image, it))
        };
        walls.iter().enumerate().skip(1).all(fits).then_some(walls)
    })?;
    draft.layout.walls.extend(walls);
    Some(())
}

/// Whether a new wall would stand alone, between two cells of the board.
fn has_room_for(draft: &Draft, wall: Wall) -> bool {
    let layout = &draft.layout;
    layout.is_inside(wall.cell)
        && wall.cell.step(wall.side.direction()).is_some_and(|it| layout.is_inside(it))
        && !layout.walls.iter().any(|&other| crowds(draft, wall, other))
        && !layout.pieces.iter().any(|piece| straddles(&piece.shape, piece.corner, wall))
}

/// Whether two walls may not both be on `draft`, unless they form a corner.
fn crowds(draft: &Draft, one: Wall, other: Wall) -> bool {
    if draft.floor.has_corners { touch(one, other) } else { one == other }
}

/// Whether two normalised walls share a point of the grid.
fn touch(one: Wall, other: Wall) -> bool {
    let ends = |Wall { cell: Cell { x, y }, side, .. }| {
        [(x + 1, y + 1), if side == Side::Right { (x + 1, y) } else { (x, y + 1) }]
    };
    ends(one).iter().any(|end| ends(other).contains(end))
}

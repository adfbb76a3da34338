//! Doors in the frame. That each must be used is checked on the solution, and needs no search.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, CellSet, Door, Layout, MAX_SIDE, Side};

use super::Mechanic;
use crate::layouts::{Draft, is_same_place};

/// How often to draw a place for a door before doing without.
const TRIES: usize = 48;

pub(crate) static DOORS: Mechanic = Mechanic {
    kinds: &[Kind::Doors],
    key: Some(|settings| &mut settings.doors),
    list: |layout| layout.doors.len(),
    add,
    remove: |layout, door| drop(layout.doors.remove(door)),
    images: Some(|layout, pattern, index| {
        let images = pattern.doors(layout.doors[index].clone());
        let is_image = |door: &Door| images.iter().any(|it| is_same_place(it, door));
        (0..layout.doors.len()).filter(|&it| is_image(&layout.doors[it])).collect()
    }),
    reserve: |draft, cells| cells.remove(draft.layout.doors.iter().flat_map(Door::cells)),
    ..Mechanic::NEW
};

/// The cells that have the frame on this `side`.
pub(crate) fn sites(layout: &Layout, side: Side) -> CellSet {
    let is_at_frame =
        |cell: &Cell| cell.step(side.direction()).is_none_or(|it| !layout.is_inside(it));
    layout.cells().filter(is_at_frame).filter(|cell| !layout.blockers.contains(cell)).collect()
}

/// Its colour is one that has no door yet, or else any.
fn add(Draft { floor, layout, dice, colours, .. }: &mut Draft) -> Option<()> {
    let lacking = colours.iter().find(|&it| layout.doors.iter().all(|door| door.colour != *it));
    let colour = lacking.or_else(|| dice.pick(colours))?;
    let door = (0..TRIES).find_map(|_| {
        let side = Side::ALL[dice.below(4)];
        let mut sites = sites(layout, side);
        for door in layout.doors.iter().filter(|it| it.side == side) {
            sites.remove(door.cells());
            // Side by side, two doors of one colour would pass for one.
            let beside = door.cells().filter(|_| door.colour == *colour).flat_map(Cell::neighbours);
            sites.remove(beside.filter(|it| it.x.max(it.y) < MAX_SIDE));
        }
        let start = *dice.pick(&sites.cells())?;
        let length = dice.within(&floor.door_width, layout.width.max(layout.height).into());
        let door = Door::new(colour.clone(), start, side, length as u8);
        let fits = door.cells().all(|cell| sites.contains(cell));
        fits.then_some(door)
    })?;
    layout.doors.push(door);
    Some(())
}

//! Doors in the frame. That each must be used is checked on the solution, and needs no search.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, CellSet, Door, Layout, Side};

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
    let mut inside = CellSet::from_iter(layout.cells());
    inside.remove(layout.outside.iter().copied());
    let is_at_frame =
        |cell: &Cell| cell.step(side.direction()).is_none_or(|it| !inside.contains(it));
    let mut sites = CellSet::from_iter(layout.cells().filter(is_at_frame));
    sites.remove(layout.blockers.iter().copied());
    sites
}

/// Adds a door and its images. Each takes a colour that has no door yet, or else any.
fn add(Draft { floor, layout, dice, colours, .. }: &mut Draft) -> Option<()> {
    let sites = Vec::from_iter(Side::ALL.iter().map(|&side| (side, sites(layout, side))));
    let starts = sites.iter().flat_map(|(side, it)| it.cells().into_iter().map(|it| (*side, it)));
    let (starts, count) = (Vec::from_iter(starts), layout.doors.len());
    let is_at_frame = |door: &Door| {
        sites.iter().any(|(side, it)| *side == door.side && door.cells().all(|at| it.contains(at)))
    };
    (0..TRIES).find_map(|_| {
        let &(side, start) = dice.pick(&starts)?;
        // The mean of two rolls favours middling widths, as designers do.
        let longest = layout.width.max(layout.height).into();
        let [one, other] = [(); 2].map(|()| dice.within(&floor.door_width, longest));
        let length = ((one + other + dice.below(2)) / 2) as u8;
        let first = Some(Door::new(colours.first()?.clone(), start, side, length));
        for mut door in floor.pattern.doors(first.filter(is_at_frame)?) {
            let lacking = colours.iter().find(|&it| layout.doors.iter().all(|d| d.colour != *it));
            door.colour = lacking.or_else(|| dice.pick(colours))?.clone();
            if !is_at_frame(&door) || layout.doors.iter().any(|it| clash(it, &door)) {
                layout.doors.truncate(count);
                return None;
            }
            layout.doors.push(door);
        }
        Some(())
    })
}

/// Whether two doors would overlap, open onto one cell of a notch, or pass for one door.
fn clash(one: &Door, other: &Door) -> bool {
    let beyond = |door: &Door| {
        let (dx, dy) = door.side.direction().offset();
        door.cells()
            .map(move |it| (i16::from(it.x) + i16::from(dx), i16::from(it.y) + i16::from(dy)))
    };
    let look_alike = one.side == other.side && one.colour == other.colour;
    let reach = u16::from(look_alike);
    beyond(one).any(|a| beyond(other).any(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= reach))
}

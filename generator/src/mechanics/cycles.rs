//! Cycles: a piece or a door is open at some numbers of exits, and shut at others. Two doors in one
//! place that take turns are a door that changes colour.
//!
//! One is known by the index of its piece, or by that of its door after all the pieces.

use slidegen_levels::board::{CellSet, Conditions, Cycle, Layout};

use super::mattering::piece_id;
use super::{Mechanic, MustMatter, marks};
use crate::layouts::{Draft, is_same_place};

/// Short cycles, which a player can take in at a glance, each beside its opposite.
const CYCLES_BY_TURNS: [[&str; 2]; 3] = [["10", "01"], ["1100", "0011"], ["110", "001"]];

/// How often it tries for a door that changes colour, and else for a door and not a piece.
const CHANGING_PERCENT: usize = 80;
const DOOR_PERCENT: usize = 65;

pub(super) static CYCLES: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.cycles),
    list: |layout| layout.pieces.len() + layout.doors.len(),
    is_at: |layout, index| match index.checked_sub(layout.pieces.len()) {
        Some(door) => layout.doors[door].conditions.cycle.is_some(),
        None => layout.pieces[index].conditions.cycle.is_some(),
    },
    cells: Some(cells),
    usual: |draft| draft.floor.open_cells().div_ceil(24),
    add,
    most_at_once: 4,
    remove: |layout, index| conditions(layout, index).cycle = None,
    tidy,
    must_matter: Some(MustMatter {
        name: Some(|layout, index| match index.checked_sub(layout.pieces.len()) {
            Some(door) => (door + 1).into(),
            None => piece_id(layout, index),
        }),
        ..MustMatter::on_a_piece("spare_cycles", "spare cycle")
    }),
    ..Mechanic::OF_DOORS
};

fn cells(layout: &Layout, index: usize) -> CellSet {
    match index.checked_sub(layout.pieces.len()) {
        Some(door) => marks::door_cells(layout, door),
        None => marks::piece_cells(layout, index),
    }
}

fn conditions(layout: &mut Layout, index: usize) -> &mut Conditions {
    match index.checked_sub(layout.pieces.len()) {
        Some(door) => &mut layout.doors[door].conditions,
        None => &mut layout.pieces[index].conditions,
    }
}

fn add(draft: &mut Draft) -> Option<()> {
    let mut turns = draft.dice.pick(&CYCLES_BY_TURNS)?.map(|it| it.parse().expect("it is a cycle"));
    draft.dice.shuffle(&mut turns);
    if draft.dice.percent(CHANGING_PERCENT) && share_a_place(draft, turns).is_some() {
        return Some(());
    }
    let (layout, is_pairing) = (&draft.layout, !CYCLES.lacking_images(draft).is_empty());
    let doors = marks::open_doors(layout).into_iter().map(|door| layout.pieces.len() + door);
    let mut choices = Vec::from_iter(doors);
    if is_pairing || !draft.dice.percent(DOOR_PERCENT) {
        choices.truncate(if is_pairing { usize::MAX } else { 0 });
        choices.extend(marks::plain_pieces(&draft.layout));
    }
    let index = marks::choose(&CYCLES, draft, choices, |layout, &it| cells(layout, it))?;
    conditions(&mut draft.layout, index).cycle = Some(turns[0]);
    Some(())
}

/// Moves a door to the place of another, with which it then takes `turns`. On a symmetric start their
/// images do the same.
fn share_a_place(draft: &mut Draft, turns: [Cycle; 2]) -> Option<()> {
    let mut open = marks::open_doors(&draft.layout);
    open.retain(|&door| door >= draft.floor.bare.doors.len());
    draft.dice.shuffle(&mut open);
    let doors = &mut draft.layout.doors;
    let with_images = |door: usize| {
        let images = draft.mirror.doors(doors[door].clone());
        let index = |image| open.iter().copied().find(|&it| is_same_place(&doors[it], image));
        images.iter().map(index).collect::<Option<Vec<usize>>>()
    };
    let (hosts, guests) = (with_images(*open.first()?)?, with_images(*open.get(1)?)?);
    let differ = |(&host, &guest): (&usize, &usize)| doors[host].colour != doors[guest].colour;
    if hosts.len() != guests.len()
        || hosts.contains(&guests[0])
        || !hosts.iter().zip(&guests).all(differ)
    {
        return None;
    }
    for (host, guest) in hosts.into_iter().zip(guests) {
        let place = (doors[host].start, doors[host].side, doors[host].length);
        (doors[guest].start, doors[guest].side, doors[guest].length) = place;
        (doors[host].conditions.cycle, doors[guest].conditions.cycle) =
            (Some(turns[0]), Some(turns[1]));
    }
    Some(())
}

/// Takes away two doors in one place that no longer take turns. They are then dealt again.
fn tidy(Draft { floor, layout, .. }: &mut Draft) {
    let doors = &layout.doors;
    let is_spoilt = |index: usize| {
        let mut sharing = doors.iter().filter(|it| is_same_place(it, &doors[index]));
        sharing.clone().count() > 1 && sharing.any(|it| it.conditions.cycle.is_none())
    };
    let spoilt = Vec::from_iter((floor.bare.doors.len()..doors.len()).filter(|&it| is_spoilt(it)));
    spoilt.into_iter().rev().for_each(|index| drop(layout.doors.remove(index)));
}

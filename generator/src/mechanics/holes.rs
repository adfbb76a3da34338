//! Holes, into which marbles fall.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, Hole};

use super::{Mechanic, building_sites, goals};
use crate::layouts::{Counts, Draft};

pub(crate) static HOLES: Mechanic = Mechanic {
    kinds: &[Kind::Ice],
    key: Some(|settings| &mut settings.holes),
    key_counts_template: true,
    list: |layout| layout.holes.len(),
    change: |this, draft, _| {
        let index = this.any_dealt(draft)?;
        let (holes, pattern) = (&draft.layout.holes, draft.floor.pattern);
        let mut images = pattern.cells(holes[index].cell);
        images.truncate(if pattern.keeps(holes.iter().map(|it| it.cell)) { usize::MAX } else { 1 });
        let moved = Vec::from_iter((0..holes.len()).filter(|&it| images.contains(&holes[it].cell)));
        let cells = any_sites(draft, moved[0], moved.len()..=moved.len())?;
        moved.into_iter().zip(cells).for_each(|(hole, cell)| draft.layout.holes[hole].cell = cell);
        Some(())
    },
    change_weight: |draft| usize::from(draft.layout.holes.len() > 1 || draft.floor.goals.len() > 1),
    reserve: |draft, cells| cells.remove(draft.layout.holes.iter().map(|hole| hole.cell)),
    floor_cells: |layout, index| vec![layout.holes[index].cell],
    ..Mechanic::NEW
};

/// Adds so many holes, unless they find no room. The draft's colours take turns.
pub(crate) fn place(draft: &mut Draft, count: usize) -> Option<()> {
    let total = draft.layout.holes.len() + count;
    while draft.layout.holes.len() < total {
        let first = draft.layout.holes.len();
        for (index, cell) in (first..).zip(any_sites(draft, first, 1..=total - first)?) {
            let colour = draft.colours.iter().cycle().nth(index)?.clone();
            draft.layout.holes.push(Hole::new(cell, colour));
        }
    }
    Some(())
}

/// Cells for the hole at `index` and its images, whose number is within `counts`. Without a ruby,
/// the first hole lies where the recipe's `goal` says. Unless the whole start is to be symmetric, a
/// hole that cannot follow the floor's pattern lies alone.
fn any_sites(draft: &mut Draft, index: usize, counts: Counts) -> Option<Vec<Cell>> {
    let (floor, free) = (draft.floor, building_sites(draft));
    let sites = if index == 0 && !floor.has_ruby { goals::sites(draft) } else { free.cells() };
    let fits =
        |set: &Vec<Cell>| counts.contains(&set.len()) && set.iter().all(|&it| free.contains(it));
    [floor.pattern, floor.mirror].into_iter().find_map(|mirror| {
        let sets = Vec::from_iter(sites.iter().map(|&site| mirror.cells(site)).filter(fits));
        draft.dice.pick(&sets).cloned()
    })
}

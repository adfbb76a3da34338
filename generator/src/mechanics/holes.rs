//! Holes, into which marbles fall.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, Hole};

use super::{Mechanic, building_sites, goals};
use crate::layouts::Draft;

pub(crate) static HOLES: Mechanic = Mechanic {
    kinds: &[Kind::Ice],
    key: Some(|settings| &mut settings.holes),
    key_counts_template: true,
    list: |layout| layout.holes.len(),
    // The colours take turns.
    add: |draft| {
        let index = draft.layout.holes.len();
        let colour = draft.colours.iter().cycle().nth(index)?.clone();
        let cell = any_site(draft, index)?;
        draft.layout.holes.push(Hole::new(cell, colour));
        Some(())
    },
    change: |this, draft, _| {
        let index = this.any_dealt(draft)?;
        draft.layout.holes[index].cell = any_site(draft, index)?;
        Some(())
    },
    change_weight: |draft| usize::from(draft.layout.holes.len() > 1 || draft.floor.goals.len() > 1),
    reserve: |draft, cells| cells.remove(draft.layout.holes.iter().map(|hole| hole.cell)),
    floor_cells: |layout, index| vec![layout.holes[index].cell],
    ..Mechanic::NEW
};

/// A cell for the hole at `index`. Without a ruby, the first lies where the recipe's `goal` says.
fn any_site(draft: &mut Draft, index: usize) -> Option<Cell> {
    let free = building_sites(draft);
    let mut sites =
        if index == 0 && !draft.floor.has_ruby { goals::sites(draft) } else { free.cells() };
    sites.retain(|&cell| free.contains(cell));
    draft.dice.pick(&sites).copied()
}

//! Portals, which are dealt in pairs that lead to each other. A pair is known by the first of the two.

use slidegen_levels::board::{Layout, Portal};

use super::{Mechanic, MustMatter, building_sites, ground};
use crate::layouts::Draft;

pub(crate) static PORTALS: Mechanic = Mechanic {
    key: Some(|settings| &mut settings.portals),
    list: |layout| layout.portals.len(),
    is_at: |layout, index| way_back(layout, index).is_none_or(|back| back > index),
    add,
    remove: |layout, index| {
        way_back(layout, index).map(|back| layout.portals.remove(back));
        layout.portals.remove(index);
    },
    reserve: |draft, cells| cells.remove(draft.layout.portals.iter().map(|it| it.cell)),
    floor_cells: |layout, index| vec![layout.portals[index].cell, layout.portals[index].to],
    must_matter: Some(MustMatter {
        measure: "spare_portals",
        remark: "spare portal",
        ..MustMatter::NEW
    }),
    ..ground::ON_ICE
};

/// The index of the other of a pair.
fn way_back(layout: &Layout, index: usize) -> Option<usize> {
    layout.portals.iter().position(|&it| it == layout.portals[index].reversed())
}

/// The two lie far enough apart to be worth the trip.
fn add(draft: &mut Draft) -> Option<()> {
    let mut sites = building_sites(draft).cells();
    let cell = *draft.dice.pick(&sites)?;
    let apart = u32::from(draft.layout.width + draft.layout.height) / 3;
    sites.retain(|it| it.distance(cell) >= apart);
    let portal = Portal::new(cell, *draft.dice.pick(&sites)?);
    draft.layout.portals.extend([portal, portal.reversed()]);
    Some(())
}

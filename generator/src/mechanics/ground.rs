//! What the things on the floor of ice share: rough patches, arrows, portals and coins.
//!
//! Each gets a cell to itself, on which no piece starts, so that a player sees them all. Like goals,
//! they are free of any symmetry, since each must matter by itself.

use slidegen_levels::Kind;
use slidegen_levels::board::{Cell, Layout};

use super::{Mechanic, arrows, building_sites, coins, portals, rough};
use crate::layouts::Draft;

pub(crate) static ALL: [&Mechanic; 4] =
    [&rough::ROUGH, &arrows::ARROWS, &portals::PORTALS, &coins::COINS];

/// The parts that all of them have alike.
pub(super) const ON_ICE: Mechanic = Mechanic { kinds: &[Kind::Ice], ..Mechanic::NEW };

pub(crate) fn includes(mechanic: &Mechanic) -> bool {
    ALL.iter().any(|it| it.is(mechanic))
}

/// The cells that have any of them.
pub(crate) fn cells(layout: &Layout) -> impl Iterator<Item = Cell> {
    let Layout { rough, arrows, portals, coins, .. } = layout;
    let others = arrows.iter().map(|it| it.cell).chain(portals.iter().map(|it| it.cell));
    rough.iter().chain(coins).copied().chain(others)
}

/// Any cell on which one may be put.
pub(super) fn any_site(draft: &mut Draft) -> Option<Cell> {
    let sites = building_sites(draft).cells();
    draft.dice.pick(&sites).copied()
}

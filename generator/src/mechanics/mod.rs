//! The mechanics, as the generator sees them: how to add, change and remove one of each, and
//! whether it matters.
//!
//! A [`Mechanic`] is plain data. Drafts, quality rules, measures and variants go through [`ALL`],
//! and so take in a new one without knowing its name. `hidden` is a short one to read first.

pub(crate) mod arrows;
pub(crate) mod axes;
pub(crate) mod blockers;
mod bombs;
pub(crate) mod coins;
pub(crate) mod colours;
mod crates;
mod cycles;
mod door_locks;
pub(crate) mod doors;
pub(crate) mod gates;
pub(crate) mod goals;
pub(crate) mod ground;
mod hidden;
pub(crate) mod holes;
mod joined;
mod keys;
mod layers;
pub(crate) mod locks;
mod marks;
mod mattering;
mod mechanic;
mod paint;
pub(crate) mod pieces;
pub(crate) mod portals;
mod quota;
pub(crate) mod rough;
mod star_pieces;
pub(crate) mod walls;

use slidegen_levels::Kind;
use slidegen_levels::board::{CellSet, Layout};

use crate::Settings;
use crate::layouts::{Draft, Floor};

pub(crate) use mattering::{MustMatter, Part};
pub(crate) use mechanic::{Mechanic, Needs};
pub(crate) use quota::{Change, Quota, Quotas};

/// Every mechanic, in the order in which a draft gets them and grading remarks on them.
static ALL: &[&Mechanic] = &[
    &pieces::PIECES,
    &pieces::OPALS,
    &goals::GOALS,
    &gates::GATES,
    &holes::HOLES,
    &blockers::BLOCKERS,
    &walls::CORNERS,
    &walls::WALLS,
    &doors::DOORS,
    &colours::COLOURLESS,
    &locks::LOCKS,
    &axes::AXES,
    &door_locks::DOOR_LOCKS,
    &cycles::CYCLES,
    &star_pieces::STAR_PIECES,
    &keys::KEYS,
    &layers::LAYERS,
    &joined::JOINED,
    &hidden::HIDDEN,
    &paint::PAINT,
    &crates::CRATES,
    &bombs::BOMBS,
    &rough::ROUGH,
    &arrows::ARROWS,
    &portals::PORTALS,
    &coins::COINS,
];

/// The mechanics that a level of this `kind` may have.
pub(crate) fn of(kind: Kind) -> impl Iterator<Item = &'static Mechanic> {
    ALL.iter().copied().filter(move |mechanic| mechanic.kinds.contains(&kind))
}

/// The keys of the measures that say which parts of a level do not matter, in levels of these
/// `kinds`. A new mechanic's comes last, so that a table of them keeps its order.
pub fn spare_measures(kinds: &[Kind]) -> impl Iterator<Item = &'static str> {
    ALL.iter().filter_map(move |mechanic| {
        let mut own = kinds.iter().filter(|kind| mechanic.kinds.contains(kind));
        Some(own.find_map(|&kind| mechanic.rule(kind))?.measure)
    })
}

/// The range of each mechanic in levels that would not look out of place beside `layout`.
pub(crate) fn settings_like(layout: &Layout) -> Settings {
    let mut settings = Settings::default();
    for mechanic in of(layout.kind) {
        if let Some(key) = mechanic.key {
            *key(&mut settings) = (mechanic.like)(mechanic.indices(layout).count() as u32);
        }
    }
    settings
}

/// Whether anything is added to `floor` that follows its pattern.
pub(crate) fn can_form_pattern(quotas: &Quotas, floor: &Floor) -> bool {
    let has_room = |most: usize| floor.blocker_sets.iter().any(|set| set.len() <= most);
    quotas.0.iter().filter(|it| it.mechanic.images.is_some()).any(|it| match it.mechanic {
        // Doors come with the colours, and blocks have blockers unless the recipe forbids them.
        mechanic if mechanic.is(&doors::DOORS) => floor.bare.doors.is_empty(),
        mechanic if mechanic.is(&blockers::BLOCKERS) => {
            has_room(if it.is_stated { *it.counts.end() } else { usize::MAX })
        }
        _ => *it.counts.end() > 0,
    })
}

/// The cells of `draft` on which something may be built: no piece stands there, and no mechanic
/// needs them.
pub(crate) fn building_sites(draft: &Draft) -> CellSet {
    let mut sites = draft.free_cells().intersection(&draft.floor.buildable);
    of(draft.layout.kind).for_each(|mechanic| (mechanic.reserve)(draft, &mut sites));
    sites
}

//! The mechanics: each thing that a board may have, with all that it adds to slidegen.
//!
//! A [`Mechanic`] is plain data. It lists its keys in JSON and in text, and has a function for each
//! question that the readers, the id and the rules may ask of it. Those go through [`ALL`], and
//! know no mechanic by name. `hidden` is a short one to read first.
//!
//! Locks, keys and cycles are conditions, which a piece, a door or a crate may have. `holder` reads
//! and writes them for any of the three, and `open` has their one rule. The things on the floor of
//! ice share the checks of `ground`.

mod arrows;
mod axes;
mod blockers;
mod bombs;
mod coins;
mod colours;
mod crates;
mod cycles;
mod door_locks;
pub(crate) mod doors;
mod exit;
mod gates;
mod goals;
mod ground;
mod hidden;
mod holder;
mod holes;
pub(crate) mod joined;
mod key;
pub(crate) mod keys;
pub(crate) mod layers;
mod locks;
mod mechanic;
mod metric;
mod motion;
mod open;
mod outline;
mod paint;
pub(crate) mod pieces;
mod portals;
mod rough;
mod ruby;
mod star_pieces;
pub(crate) mod walls;
mod wrap;

pub(crate) use key::{Key, LEVEL, Line, PIECES, Presence, Value};
pub(crate) use mechanic::{Arrival, Description, Mechanic, Step, Unmet};

use crate::Kind;

/// Every mechanic, in the order of their keys in JSON and their parts of an id. Stored ids depend
/// on that order, so never change it among those that are here.
pub(crate) const ALL: &[Mechanic] = &[
    metric::METRIC,
    motion::MOTION,
    blockers::BLOCKERS,
    gates::GATES,
    outline::OUTLINE,
    exit::EXIT,
    doors::DOORS,
    walls::WALLS,
    holes::HOLES,
    pieces::SHAPES,
    ruby::RUBY,
    colours::COLOURS,
    axes::AXES,
    locks::LOCKS,
    goals::GOALS,
    door_locks::DOOR_LOCKS,
    keys::KEYS,
    cycles::CYCLES,
    layers::LAYERS,
    joined::JOINED,
    hidden::HIDDEN,
    star_pieces::STAR_PIECES,
    paint::PAINT,
    crates::CRATES,
    bombs::BOMBS,
    rough::ROUGH,
    arrows::ARROWS,
    portals::PORTALS,
    coins::COINS,
    wrap::WRAP,
];

/// The mechanics that a level of this `kind` may have.
pub(crate) fn of(kind: Kind) -> impl Iterator<Item = &'static Mechanic> + Clone {
    ALL.iter().filter(move |mechanic| mechanic.kinds.contains(&kind))
}

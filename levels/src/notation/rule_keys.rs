//! The keys that state a rule somewhere, and so may not be passed over anywhere else.
//!
//! A level with `walls` that is solved as if it had none gets a wrong par.

use crate::Place;
use crate::mechanics::{self, Key, LEVEL, PIECES};

/// Keys that no mechanic of a board declares: those of tiles, those that pack format 2 sets aside
/// for mechanics to come, and those that belong elsewhere.
const OTHERS: [(&str, &[&str]); 3] = [
    (LEVEL, &["target", "mechanics", "rough", "arrows", "portals", "coins"]),
    (PIECES, &["goal"]),
    ("crates", &["cycle"]),
];

pub(super) fn is_of_a_level(name: &str) -> bool {
    is_at(&Place::Top, name)
}

pub(super) fn is_of_a_piece(name: &str) -> bool {
    is_at(&Place::Piece(String::new()), name)
}

/// Whether a key of this `name` states a rule at `place`, for some kind or in some format.
pub(super) fn is_at(place: &Place, name: &str) -> bool {
    // The ruby's `type` says nothing that its goal does not.
    let rules = mechanics::ALL.iter().filter(|it| !it.is_decoration && it.name != "ruby");
    let mut others = OTHERS.iter().filter(|it| Some(it.0) == owner(place)).flat_map(|it| it.1);
    rules.flat_map(|it| it.keys).any(|key| is_key_at(key, place, name))
        || others.any(|it| it.eq_ignore_ascii_case(name))
}

/// Whether `key` is the one with this `name` at `place`.
pub(super) fn is_key_at(key: &Key, place: &Place, name: &str) -> bool {
    Some(key.owner) == owner(place) && key.name.eq_ignore_ascii_case(name)
}

fn owner(place: &Place) -> Option<&'static str> {
    match place {
        Place::Top => Some(LEVEL),
        Place::Piece(_) => Some(PIECES),
        Place::Door(_) => Some("doors"),
        Place::Crate(_) => Some("crates"),
        _ => None,
    }
}

//! The keys that state a rule somewhere, and so may not be passed over anywhere else.
//!
//! A level with `walls` that is solved as if it had none gets a wrong par. The lists also have the
//! keys that are set aside for the mechanics of pack format 2.

use crate::Place;

const OF_A_LEVEL: &[&str] = &[
    "metric",
    "motion",
    "edge",
    "blockers",
    "gates",
    "goals",
    "doors",
    "walls",
    "holes",
    "target",
    "mechanics",
    "paint",
    "crates",
    "rough",
    "arrows",
    "portals",
    "coins",
];

const OF_A_PIECE: &[&str] = &[
    "colour",
    "goal",
    "locked_until",
    "key",
    "needs",
    "cycle",
    "layers",
    "joined",
    "joined_until",
    "hidden_until",
    "star",
    "leave_by",
];

const OF_A_DOOR: &[&str] = &["locked_until", "needs", "cycle", "star"];

pub(super) fn is_of_a_level(key: &str) -> bool {
    is_at(&Place::Top, key)
}

/// Whether `key` states a rule when it stands at `place`, for some kind or in some format.
pub(super) fn is_at(place: &Place, key: &str) -> bool {
    let keys = match place {
        Place::Top => OF_A_LEVEL,
        Place::Piece(_) => OF_A_PIECE,
        Place::Door(_) => OF_A_DOOR,
        _ => &[],
    };
    keys.iter().any(|it| it.eq_ignore_ascii_case(key))
}

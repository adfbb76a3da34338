//! The keys that state a rule somewhere, and so may not be passed over anywhere else.
//!
//! A level with `walls` that is solved as if it had none gets a wrong par.

use crate::mechanics::{self, Key, LEVEL, PIECES};
use crate::text::list;
use crate::{Kind, Place};

/// Keys that no mechanic of a board declares: those of tiles and of pack format 2, and those that
/// belong elsewhere.
const OTHERS: [(&str, &[&str]); 3] =
    [(LEVEL, &["target", "mechanics"]), (PIECES, &["goal"]), ("crates", &["cycle"])];

/// The keys of the later mechanics, and the [`stem`]s of other names that people give them.
const OTHER_NAMES: [(&str, &[&str]); 16] = [
    ("locked_until", &["lock", "locked", "frozen"]),
    ("key", &[]),
    ("needs", &["key", "keyhole", "needskey"]),
    ("cycle", &[]),
    ("layers", &["layered"]),
    ("joined", &["join", "linked"]),
    ("joined_until", &[]),
    ("hidden_until", &["hidden", "hide"]),
    ("star", &["starred", "starpiece", "stardoor"]),
    ("paint", &["painted"]),
    ("crates", &[]),
    ("leave_by", &["bomb", "fuse"]),
    ("rough", &["sand", "gravel", "sticky"]),
    ("arrows", &["conveyor"]),
    ("portals", &["teleport", "teleporter", "warp"]),
    ("coins", &["collectible", "pickup"]),
];

/// The letters of `name` in lower case, without a plural or a word before it as in `door_locks`
/// or `hasBomb`.
fn stem(name: &str) -> String {
    let letters = name.to_lowercase().replace(['_', '-', ' '], "");
    let letters = letters.strip_suffix('s').unwrap_or(&letters);
    let rests = ["door", "crate", "piece", "is", "has"].map(|it| letters.strip_prefix(it));
    rests.into_iter().flatten().find(|rest| !rest.is_empty()).unwrap_or(letters).into()
}

/// The keys that `name` likely stands for at `place` in a level of this `kind`, and where they
/// belong, as in `"leave_by" on a piece`.
pub(super) fn meant(kind: Kind, place: &Place, name: &str) -> Option<String> {
    owner(place)?;
    let typed = stem(name);
    let likely = OTHER_NAMES.iter().filter(|it| stem(it.0) == typed || it.1.contains(&&*typed));
    let homes = likely.filter_map(|&(name, _)| {
        let keys = mechanics::of(kind).flat_map(|it| it.keys).filter(|key| key.name == name);
        let owners = keys.map(|key| match key.owner.strip_suffix('s') {
            Some(item) => format!("a {item}"),
            None => "the level".into(),
        });
        Some(format!("{name:?} on {}", list(owners, " or ")?))
    });
    list(homes, ", with ")
}

/// Whether a key of this `name` at `place` is a rule for this `kind`, but not in format 1.
pub(super) fn is_later(kind: Kind, place: &Place, name: &str) -> bool {
    let later = mechanics::of(kind).filter(|it| it.format > 1);
    later.flat_map(|it| it.keys).any(|key| is_key_at(key, place, name))
}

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
fn is_key_at(key: &Key, place: &Place, name: &str) -> bool {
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

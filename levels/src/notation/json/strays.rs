//! Refuses an unknown key that may be a rule, which a level would then be solved without.
//!
//! Earlier releases kept every unknown key as the game's own. What they stored must still open, so
//! this is only for levels that a person or another program wrote.

use crate::notation::rule_keys;
use crate::{Extras, Kind, Place};

const OTHERWISE: &str = r#"move it under "extra" if it is the game's own"#;

/// The `extras` whose values would change anything if they were rules.
fn telling(extras: &Extras) -> impl Iterator<Item = (&Place, &str)> {
    let telling = extras.texts().filter(|it| !["null", "[]", "false", "0"].contains(&it.2));
    telling.map(|(place, key, _)| (place, key))
}

fn within(place: &Place) -> String {
    match place {
        Place::Piece(id) => format!("piece {id:?}: "),
        Place::Door(index) => format!("door {}: ", index + 1),
        Place::Crate(index) => format!("crate {}: ", index + 1),
        _ => String::new(),
    }
}

/// Refuses a key that states a rule for another kind or format, among the `extras` of a level of
/// this `kind`, or else of a pack.
pub(super) fn check(extras: &Extras, kind: Option<Kind>) -> Result<(), String> {
    let stray = telling(extras).find(|(place, key)| rule_keys::is_at(place, key));
    let Some((place, key)) = stray else { return Ok(()) };
    let within = within(place);
    let is_later = kind.is_some_and(|it| key == "mechanics" || rule_keys::is_later(it, place, key));
    Err(match kind.map_or("a pack".into(), Kind::a_level) {
        _ if is_later => format!(
            r#"{within}{key:?} is a rule only in format 2; add "format": 2, or {OTHERWISE}"#
        ),
        owner => format!(
            "{within}{key:?} may be a rule, but {owner} has none of that name, and would be solved \
             without it; remove the key, or {OTHERWISE}"
        ),
    })
}

/// Refuses a key that is likely a mechanic of this `kind`, under a wrong name or in a wrong place.
pub(super) fn check_names(extras: &Extras, kind: Kind) -> Result<(), String> {
    telling(extras).try_for_each(|(place, key)| match rule_keys::meant(kind, place, key) {
        Some(meant) => Err(format!(
            "{}{key:?} is no rule here, and the level would be solved without it; write {meant}, \
             or {OTHERWISE}",
            within(place)
        )),
        None => Ok(()),
    })
}

/// How to make a rule of a `key` that is kept as the game's own, if it looks like one.
pub(super) fn advice(kind: Kind, place: &Place, key: &str) -> Option<String> {
    match rule_keys::is_later(kind, place, key) {
        true => Some(r#"; "format": 2 on the level makes it a rule"#.into()),
        false => rule_keys::meant(kind, place, key).map(|it| format!("; for a rule, write {it}")),
    }
}
